"""Decodes a worker's replies. Any bytes may arrive, since learner code can write to the wire."""

import json
from typing import Any, NamedTuple

from grader.course.model import Value, as_key
from grader.run.outcome import Frame, Import, Opaque, Outcome

MAX_DEPTH = 100
_MAX_TEXT = 2000
_MAX_LIST = 50


class Garbled(Exception):
    pass


class Aside(NamedTuple):
    """A reply that does not end a call."""

    kind: str
    text: str
    detail: Import = Import()


def byte_limit(entries: int) -> int:
    return 64 * entries + 2**16


def _revive(tagged: dict[str, Any]) -> Value:
    match tagged:
        case {"complex": [float(real), float(imaginary)]}:
            return complex(real, imaginary)
        case {"object": str(kind)}:
            return Opaque(kind[:80])
        case {"dict": list(pairs)} if all(type(pair) is list for pair in pairs):
            return {as_key(key): item for key, item in pairs}
    raise Garbled


_decode = json.JSONDecoder(object_hook=_revive).decode


def decode(line: bytes, entries: int) -> Outcome | Aside:
    brackets = line.count(b"[") + line.count(b"{")
    # Counted before parsing, since each costs far more as an object than as a byte.
    if brackets + line.count(b",") > 5 * entries + _MAX_TEXT:
        raise Garbled
    try:
        reply = _decode(line.decode())
    except (ValueError, TypeError, RecursionError):
        raise Garbled from None
    if brackets > MAX_DEPTH and _too_deep(reply):
        raise Garbled
    match reply:
        case ["returned", value]:
            return Outcome("returned", value)
        case ["ready" | "not_started" as kind]:
            return Outcome(kind)
        case ["refused" | "breach" as kind, str(message), list(frames)]:
            return Outcome(kind, None, message[:_MAX_TEXT], _frames(frames))
        case ["raised", str(message), list(frames), list(kinds)]:
            names = tuple(kind[:80] for kind in kinds[:_MAX_LIST] if type(kind) is str)
            return Outcome("raised", None, message[:_MAX_TEXT], _frames(frames), names)
        case ["imported", str(name), list(frames), bool(unused)]:
            return Aside("imported", name, Import(next(iter(_frames(frames)), None), unused))
        case ["printed" | "note" as kind, str(text)]:
            return Aside(kind, text[:_MAX_TEXT])
        case ["memory" | "lap" as kind]:
            return Aside(kind, "")
    raise Garbled


def _too_deep(value: Value) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        groups = (
            item.values() if type(item) is dict else item
            for item in level
            if type(item) in (list, dict)
        )
        level = [item for group in groups for item in group if type(item) in (list, dict)]
    return bool(level)


def _frames(items: list[Any]) -> tuple[Frame, ...]:
    frames = []
    for item in items[:_MAX_LIST]:
        match item:
            case [int(cell), int(line), str(function), str(text)] if 0 <= cell < 2**31 > line > 0:
                frames.append(Frame(cell, line, function[:80], text[:200]))
            case _:
                raise Garbled
    return tuple(frames)
