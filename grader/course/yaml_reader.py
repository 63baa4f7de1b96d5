"""Reads a course's YAML, from the cache if it can. yaml_parser.py gives the text its meaning."""

from grader.cache import NO_CACHE, Cache
from grader.fault import Fault
from grader.model.values import Value

MAX_BYTES = 32 * 2**20
_DOCUMENT = "document"


def read_yaml(path: str, cache: Cache = NO_CACHE) -> Value:
    content = read_bytes(path)
    return cache.recall(_DOCUMENT, content, lambda: parse_yaml(content, path))


def is_cached(path: str, cache: Cache) -> bool:
    return cache.get((_DOCUMENT, read_bytes(path))) is not None


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(MAX_BYTES + 1)


def parse_yaml(content: bytes, path: str) -> Value:
    if len(content) > MAX_BYTES:
        raise Fault(
            f"{path}: the file is over {MAX_BYTES >> 20} MB. Generate large inputs instead."
        )
    from grader.course.yaml_parser import parse  # PyYAML takes 9 ms to import

    return parse(content, path)
