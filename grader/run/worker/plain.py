"""Whatever a function returned, as data that JSON can carry. replies.py reads it back."""

import numbers
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from typing import Any

MAX_DEPTH = 30
_MAX_BITS = 14_000  # Python refuses to print much longer integers


class TooLarge(Exception):
    pass


class Flattener:
    def __init__(self, entries: int) -> None:
        self.limit = self.room = entries

    def spend(self, entries: int) -> None:
        self.room -= entries
        if self.room < 0:
            raise TooLarge(f"returned a value with over {self.limit:,} entries")

    def plain(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        self.spend(1)
        if kind is float or kind is bool or value is None:
            return value
        if depth > MAX_DEPTH:
            raise TooLarge(f"returned a value that holds itself or is over {MAX_DEPTH} levels deep")
        if kind is list or kind is tuple:
            if {*map(type, value)} == {float}:
                self.spend(len(value))
                return list(value)
            return [self.plain(item, depth + 1) for item in value]
        if isinstance(value, str):
            self.spend(len(value))
            return str.__str__(value)
        if isinstance(value, type):
            return {"object": f"class {value.__name__}"}
        if hasattr(value, "__array__"):
            return self.array(value, depth)
        if isinstance(value, numbers.Number):
            return self.number(value)
        if isinstance(value, Mapping):
            return {"dict": [self.plain(pair, depth) for pair in value.items()]}
        if isinstance(value, Set) and not hasattr(value, "mapping"):  # dict.keys() has an order
            with suppress(TypeError):
                value = sorted(value)
        if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
            return [self.plain(item, depth + 1) for item in value]
        return {"object": kind.__name__}

    def array(self, value: Any, depth: int) -> Any:
        array = value if hasattr(value, "tolist") and hasattr(value, "flat") else value.__array__()
        entries = rows = 1
        for length in array.shape:
            rows *= length
            entries += rows
        if array.dtype.kind in "biuf" and array.dtype.itemsize <= 8:
            self.spend(entries - 1)
            return array.tolist()
        if entries > self.room:
            self.spend(entries)
        items = array.tolist()
        # A long double has no Python twin, and comes back from tolist() as it went in.
        is_number = isinstance(items, numbers.Number)
        return self.number(items) if is_number else self.plain(items, depth + 1)

    def number(self, value: Any) -> Any:
        if isinstance(value, numbers.Integral):
            if int(value).bit_length() > _MAX_BITS:
                raise TooLarge("returned an integer with over 4,000 digits")
            self.spend(int(value).bit_length() // 64)
            return int(value)
        number = complex(value)
        return {"complex": [number.real, number.imag]} if number.imag else number.real
