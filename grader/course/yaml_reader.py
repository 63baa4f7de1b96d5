"""Reads a course's YAML, from the cache if it can. yaml_parser.py gives the text its meaning."""

from grader.cache import MAX_ENTRY_BYTES, NO_CACHE, Cache
from grader.fault import Fault
from grader.model.values import Value

MAX_BYTES = 32 * 2**20


def read_yaml(path: str, cache: Cache = NO_CACHE) -> Value:
    with open(path, "rb") as file:
        return parse_yaml(file.read(MAX_BYTES + 1), path, cache)


def parse_yaml(content: bytes, path: str, cache: Cache = NO_CACHE) -> Value:
    if len(content) > MAX_BYTES:
        raise Fault(
            f"{path}: the file is over {MAX_BYTES >> 20} MB. Generate large inputs instead."
        )
    cache = cache if len(content) < MAX_ENTRY_BYTES else NO_CACHE
    if (document := cache.get(content)) is None:
        from grader.course.yaml_parser import parse  # PyYAML takes 9 ms to import

        cache.put(content, document := parse(content, path))
    return document
