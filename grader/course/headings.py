"""Reads the few keys that it takes to list an exercise and to find its file.

Every command needs those of every exercise, so the cases, which are most of a file, are not parsed.
"""

import re
from codecs import BOM_UTF8
from contextlib import suppress

from grader.cache import Cache
from grader.course.schema import SCHEMA, Schema
from grader.course.section import Section
from grader.course.validation import validate
from grader.course.yaml_reader import parse_yaml, read_bytes
from grader.fault import Fault
from grader.model.exercise import Heading

_LABELS = "title", "difficulty", "topic", "minutes"
_KEYS = "file", "function", "needs", "stub", *_LABELS
# A key at the top level, and the lines below it that are indented, blank, comments or list items.
_BLOCK = rb"\n(?:%b) *:.*(?:\n(?:[ \t#\r-].*|(?=\n)))*" % "|".join(_KEYS).encode()
_SCHEMA: Schema = SCHEMA | {"required": []}


def read_heading(name: str, path: str, cache: Cache) -> Heading:
    """A broken file gets the defaults. Its fault is reported when its exercise is loaded."""
    try:
        content = read_bytes(path)
    except OSError:
        content = b""
    return cache.recall(f"heading of {name}", content, lambda: _heading_in(content, name, path))


def _heading_in(content: bytes, name: str, path: str) -> Heading:
    text = b"\n" + content.removeprefix(BOM_UTF8)
    excerpts = [content]
    # _BLOCK would miss a key that is quoted, explicit (`? key`) or merged in (`<<`).
    if b"\ncases:" in text and not re.search(rb"""\n["'?<]""", text):
        excerpts.insert(0, b"".join(re.findall(_BLOCK, text)) + b"\n")
    for excerpt in excerpts:
        with suppress(Fault):  # an excerpt may lack an anchor
            return heading_of(name, _wanted(parse_yaml(excerpt, path), path))
    return heading_of(name, Section(1))


def _wanted(document: object, path: str) -> Section:
    if not isinstance(document, Section):
        return Section(1)
    for key in document.keys() - set(_KEYS):
        del document[key]
    validate(document, _SCHEMA, path, 1, "a case file")
    return document


def heading_of(name: str, document: Section) -> Heading:
    file = document.get("file", f"{name}.py")
    listed, stub = document.get("function") or [], document.get("stub", {})
    listed = [listed] if isinstance(listed, str) else listed
    functions = tuple(dict.fromkeys(each.partition(".")[0] for each in listed))
    return Heading(
        name,
        file,
        functions=functions or (name,),
        methods={owner: _methods_of(owner, listed) for owner in functions if owner not in listed},
        needs=tuple(document.get("needs", ())),
        stubs=dict(stub) if isinstance(stub, dict) else {file: str(stub)},
        **{key: document[key] for key in _LABELS if key in document},
    )


def _methods_of(owner: str, listed: list[str]) -> tuple[str, ...]:
    return tuple(each.partition(".")[2] for each in listed if each.startswith(f"{owner}."))
