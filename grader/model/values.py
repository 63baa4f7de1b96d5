"""Inputs and answers, as the grader holds them: typed, but with no library loaded."""

import math
import struct
from collections.abc import Iterable
from itertools import chain
from typing import Any

# None, a bool, a number, text, bytes, an Array or a Table, or a list, tuple, set or dict of these.
Value = Any
Path = tuple[Any, ...]  # the keys and positions that lead to a part of a value

MAX_ARRAY_BYTES = 2**29  # in one input, or in one answer
# The dtypes whose entries are held as bytes, with their `struct` codes. A complex entry is two.
PACKED_DTYPES = {
    "bool": "?",
    "int8": "b",
    "int16": "h",
    "int32": "i",
    "int64": "q",
    "uint8": "B",
    "uint16": "H",
    "uint32": "I",
    "uint64": "Q",
    "float16": "e",
    "float32": "f",
    "float64": "d",
    "complex64": "ff",
    "complex128": "dd",
}
ORDERED_CATEGORY = "ordered category"  # pandas calls this dtype "category" too


class Array:
    """A NumPy array, a torch tensor or a column of a Table."""

    def __init__(
        self,
        dtype: str,
        shape: tuple[int, ...],
        data: Any,
        library: str = "numpy",
        requires_grad: bool = False,
        categories: list[Value] | None = None,
    ) -> None:
        self.dtype = dtype
        self.shape = shape
        self.data = data  # in row order: a buffer for a packed dtype, and otherwise a list
        self.library = library
        self.requires_grad = requires_grad
        self.categories = categories  # of a pandas column: in order, and with the unused ones

    def __reduce__(self) -> tuple[Any, ...]:
        # A bytearray can be sent, and becomes a writable array without another copy.
        data = bytearray(self.data) if self.is_packed else self.data
        options = self.library, self.requires_grad, self.categories
        return Array, (self.dtype, self.shape, data, *options)

    def __repr__(self) -> str:
        return f"<array of shape {self.shape}>"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_packed(self) -> bool:
        return self.dtype in PACKED_DTYPES

    def entries(self, most: int | None = None) -> list[Value]:
        """In row order."""
        count = self.size if most is None else min(most, self.size)
        if not self.is_packed:
            return list(self.data[:count])
        code = PACKED_DTYPES[self.dtype]
        numbers = struct.unpack_from(f"{count * len(code)}{code[0]}", self.data)
        if len(code) == 2:
            return list(map(complex, numbers[::2], numbers[1::2]))
        return list(numbers)

    def tolist(self) -> Value:
        rows = self.entries()
        for axis in reversed(range(len(self.shape))):
            width, count = self.shape[axis], math.prod(self.shape[:axis])
            rows = [rows[i * width : (i + 1) * width] for i in range(count)]
        return rows[0]


class ArrayFile:
    """Stands for a .npy file until an exercise is graded, since reading one takes NumPy."""

    def __init__(self, path: str, line: int, library: str, requires_grad: bool) -> None:
        self.path = path  # from the course's root
        self.line = line
        self.library = library
        self.requires_grad = requires_grad


class Table:
    """A pandas frame or, if `is_series`, a series: one column, whose label is its name."""

    def __init__(
        self,
        index: Array,
        index_names: list[Value],
        labels: list[Value],
        columns: list[Array],
        is_series: bool,
    ) -> None:
        self.index = index
        self.index_names = index_names
        self.labels = labels
        self.columns = columns
        self.is_series = is_series

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.index, self.index_names, self.labels, self.columns, self.is_series)


class Opaque:
    """A returned object that is not data. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind}>"


def as_key(value: Value) -> Value:
    """A list that is written as a dict's key stands for a tuple."""
    return tuple(map(as_key, value)) if isinstance(value, list | tuple) else value


def in_order(members: Iterable[Value]) -> list[Value]:
    """A set's members, in an order that does not depend on how the set was made."""
    listed = sorted(members, key=repr)
    try:
        return sorted(listed)
    except TypeError:
        return listed


def pack(dtype: str, entries: list[Value]) -> bytes:
    """Raises struct.error, OverflowError or TypeError if an entry does not fit the dtype."""
    code = PACKED_DTYPES[dtype]
    if len(code) == 2:
        entries = [part for z in map(complex, entries) for part in (z.real, z.imag)]
    return struct.pack(f"{len(entries)}{code[0]}", *entries)


_CONTAINERS = frozenset([list, tuple, set, dict, Table])


def atoms(value: Value) -> list[Value]:
    """The scalars and whole arrays in a value, at any depth. Keys are left out."""
    items = [value]
    while not _CONTAINERS.isdisjoint(map(type, items)):
        items = list(chain.from_iterable(map(_inside, items)))
    return items


def _inside(value: Value) -> Any:
    if type(value) is dict:
        return value.values()
    if type(value) is Table:
        return value.index, *value.columns
    return value if type(value) in _CONTAINERS else (value,)


def size(value: Value) -> int:
    """How many entries a value has, as the limit on returned values counts them."""
    kind = type(value)
    if kind is dict:
        return 1 + size(list(value.items()))
    if kind is Array:
        return 1 + (value.size if value.is_packed else size(value.data))
    if kind in _CONTAINERS:
        return 1 + sum([1 if type(item) is float else size(item) for item in _inside(value)])
    return 1 + len(value) if kind in (str, bytes) else 1
