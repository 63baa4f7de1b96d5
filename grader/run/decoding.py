"""Reads a worker's replies. Any bytes may arrive, since learner code can write to the wire."""

import json
import math
import re
import struct
from typing import Any

from grader.model.outcome import Frame, Import, Outcome
from grader.model.program import MAX_LIST_ENTRIES
from grader.model.values import (
    MAX_ARRAY_BYTES,
    ORDERED_CATEGORY,
    PACKED_DTYPES,
    Array,
    Opaque,
    Table,
    Value,
)
from grader.run.protocol import ALIGNMENT, Event, Hello

MAX_DEPTH = 100
_MAX_TEXT = 2000
_MAX_LIST = 50
_MAX_LINE = 2**31
_MAX_AXES = 32
_HEADER = re.compile(rb"(\d{1,10}) (\d{1,10})\n")
_MAX_HEADER = 22

Reply = Hello | Event | Outcome


class Garbled(Exception):
    pass


class Inbox:
    """Gathers the bytes from a worker, and gives them out as replies."""

    def __init__(self) -> None:
        self.unread = bytearray()

    def take(self, entries: int) -> Reply | None:
        """The next reply if all of it is here. It may hold a value of this many entries."""
        if not (header := _HEADER.match(self.unread)):
            if len(self.unread) > _MAX_HEADER:
                raise Garbled
            return None
        start, text_size, arrays_size = header.end(), int(header[1]), int(header[2])
        most_text = 64 * min(entries, MAX_LIST_ENTRIES) + 2**16
        if text_size > most_text or arrays_size > min(2 * ALIGNMENT * entries, MAX_ARRAY_BYTES):
            raise Garbled
        middle, end = start + text_size, start + text_size + arrays_size
        if len(self.unread) < end:
            return None
        text = bytes(self.unread[start:middle])
        if arrays_size > len(self.unread) - end:  # copy the lesser part, since arrays may be large
            arrays, self.unread = self.unread, self.unread[end:]
            return decode(text, memoryview(arrays)[middle:end], entries)
        reply = decode(text, memoryview(self.unread[middle:end]), entries)
        del self.unread[:end]
        return reply


def decode(text: bytes, arrays: memoryview, entries: int) -> Reply:
    brackets = text.count(b"[") + text.count(b"{")
    # Counted before parsing, since each costs far more as an object than as a byte.
    if brackets + text.count(b",") > 5 * min(entries, MAX_LIST_ENTRIES) + _MAX_TEXT:
        raise Garbled
    try:
        reply = json.loads(text.decode(), object_hook=_Values(arrays, entries).revive)
    except (ValueError, TypeError, RecursionError):
        raise Garbled from None
    if brackets > MAX_DEPTH and _too_deep(reply):
        raise Garbled
    return _reply(reply)


def _reply(fields: Any) -> Reply:
    match fields:
        case ["returned", value]:
            return Outcome("returned", value)
        case [
            "ready" | "not_started" | "raised" | "refused" | "breach" as kind,
            str(message),
            list(frames),
            list(classes),
            int(script_line),
        ]:
            return Outcome(
                kind,
                message=message[:_MAX_TEXT],
                frames=tuple(map(_frame, frames[:_MAX_LIST])),
                exception=tuple(name[:80] for name in classes[:_MAX_LIST] if type(name) is str),
                script_line=script_line if 0 < script_line < _MAX_LINE else 0,
            )
        case [
            "printed" | "note" | "imported" | "loading" | "phase" as kind,
            str(text),
            [frame, bool(unused)],
        ]:
            detail = Import(None if frame is None else _frame(frame), unused)
            return Event(kind, text[:_MAX_TEXT], detail)
        case ["hello", int(pid), str(fault)]:
            return Hello(pid, fault)
    raise Garbled


def _frame(fields: Any) -> Frame:
    match fields:
        case [int(cell), int(line), str(function), str(text), str(file)]:
            if 0 <= cell < _MAX_LINE and 0 < line < _MAX_LINE:
                return Frame(cell, line, function[:80], text[:200], file[:200])
    raise Garbled


class _Values:
    def __init__(self, arrays: memoryview, entries: int) -> None:
        self.arrays = arrays
        self.room = entries  # or many arrays could claim the same bytes

    def revive(self, tagged: dict[str, Any]) -> Value:
        match tagged:
            case {"tuple": list(items)}:
                return tuple(items)
            case {
                "array": [
                    str(dtype),
                    list(shape),
                    data,
                    "numpy" | "torch" | "pandas" as library,
                    bool(grad),
                ]
            }:
                return Array(dtype[:80], tuple(shape), self.data(dtype, shape, data), library, grad)
            case {"dict": list(pairs)} if all(type(pair) is list for pair in pairs):
                return dict(pairs)
            case {"set": list(items)}:
                return set(items)
            case {"complex": [float(real), float(imaginary)]}:
                return complex(real, imaginary)
            case {"bytes": str(text)}:
                return text.encode("latin-1")
            case {"table": [index, list(names), list(labels), list(columns), bool(is_series)]}:
                return _table(index, names, labels, columns, is_series)
            case {"categorical": [Array(is_packed=False) as column, list(categories), ordered]}:
                column.dtype = ORDERED_CATEGORY if ordered else "category"
                column.categories = categories
                return column
            case {"object": str(kind)}:
                return Opaque(kind[:80])
        raise Garbled

    def data(self, dtype: str, shape: list[Any], data: Any) -> Any:
        if len(shape) > _MAX_AXES or not all(type(n) is int and n >= 0 for n in shape):
            raise Garbled
        count = math.prod(shape)
        # Shape (10**9, 0) has no entries, but would be many lists.
        self.room -= count or math.prod(shape[: shape.index(0)])
        if self.room < 0:
            raise Garbled
        if dtype not in PACKED_DTYPES:
            if type(data) is list and len(data) == count:
                return data
        elif type(data) is int and data >= 0:
            end = data + count * struct.calcsize(PACKED_DTYPES[dtype])
            if end <= len(self.arrays):
                return self.arrays[data:end]
        raise Garbled


def _table(
    index: Any, names: list[Any], labels: list[Any], columns: list[Any], is_series: bool
) -> Table:
    vectors = index, *columns
    if (
        not all(type(vector) is Array and vector.shape == (index.size,) for vector in vectors)
        or len(labels) != len(columns)
        or (is_series and len(columns) != 1)
    ):
        raise Garbled
    hash((*labels, *(() if index.is_packed else index.data)))  # they will be keys
    return Table(index, names, labels, columns, is_series)


def _too_deep(value: Value) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [item for group in level for item in _nested(group) if type(item) is not float]
    return bool(level)


def _nested(value: Value) -> Any:
    if type(value) is dict:
        return *value, *value.values()
    if type(value) is Table:
        return value.index, value.index_names, value.labels, value.columns
    if type(value) is Array:
        return () if value.is_packed else (*value.data, *(value.categories or ()))
    return value if type(value) in (list, tuple, set) else ()
