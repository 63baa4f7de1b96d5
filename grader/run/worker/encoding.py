"""Whatever a script returned, as JSON and the bytes of its arrays. decoding.py reads it back."""

import math
import numbers
import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any

from grader.model.program import ANY_SIZE, MAX_LIST_ENTRIES
from grader.model.values import MAX_ARRAY_BYTES, PACKED_DTYPES, Path, in_order
from grader.run.protocol import ALIGNMENT

MAX_DEPTH = 30
_MAX_BITS = 14_000  # Python refuses to print much longer integers
_TIMES_AND_SPANS = "datetime.date", "datetime.timedelta", "pandas.Period", "pandas.Interval"
# By NumPy's code for each, such as f8 for float64, since `dtype.name` is slow.
_DTYPES = {
    f"{name[0]}{int(name.lstrip('abcdefghijklmnopqrstuvwxyz') or 8) // 8}": name
    for name in PACKED_DTYPES
}


class TooLarge(Exception):
    pass


def without(value: Any, paths: Iterable[Path]) -> Any:
    """The value with None for each of these parts, which may be anything at all."""
    for path in paths:
        if not path:
            return None
        key, rest = path[0], path[1:]
        if isinstance(value, Mapping) and key in value:
            value = {**value, key: without(value[key], [rest])}
        elif isinstance(value, list | tuple) and key in range(len(value)):
            value = [*value[:key], without(value[key], [rest]), *value[key + 1 :]]
    return value


class Encoder:
    def __init__(self, entries: int) -> None:
        self.limit = entries
        self.entries = self.array_entries = 0
        self.arrays: list[Any] = []
        self.arrays_size = 0

    def count(self, entries: int, in_array: bool = False) -> None:
        self.entries += entries
        if in_array:
            self.array_entries += entries
        if self.entries > self.limit:
            raise TooLarge(f"returned a value with over {self.limit:,} entries")
        if self.entries - self.array_entries > MAX_LIST_ENTRIES:
            raise TooLarge(f"returned over {MAX_LIST_ENTRIES:,} entries outside of arrays")

    def encode(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        self.count(1)
        if kind is float or kind is bool or value is None:
            return value
        if depth > MAX_DEPTH:
            raise TooLarge(f"returned a value that holds itself or is over {MAX_DEPTH} levels deep")
        if isinstance(value, list):
            return self.items(value, depth)
        if isinstance(value, tuple):
            return {"tuple": self.items(value, depth)}
        if isinstance(value, str):
            self.count(len(value))
            return str.__str__(value)
        if isinstance(value, numbers.Number):
            return self.number(value)
        if isinstance(value, type):
            return {"object": f"class {value.__name__}"}
        if hasattr(value, "__array__") or hasattr(value, "toarray"):
            return self.array_like(value, depth)
        return self.collection(value, depth)

    def items(self, items: Any, depth: int) -> list[Any]:
        if type(items) is list and {*map(type, items)} == {float}:
            self.count(len(items))
            return items
        return [self.encode(item, depth + 1) for item in items]

    def collection(self, value: Any, depth: int) -> Any:
        if isinstance(value, bytes | bytearray):
            self.count(len(value))
            return {"bytes": value.decode("latin-1")}
        if isinstance(value, Mapping):
            pairs = ((self.key(k, depth), self.encode(v, depth + 1)) for k, v in value.items())
            return {"dict": list(pairs)}
        if isinstance(value, Set) and not hasattr(value, "mapping"):  # dict.keys() has an order
            return {"set": [self.key(item, depth) for item in value]}
        if isinstance(value, Iterable):
            return self.items(value, depth)
        if _is_a_time_or_span(value):
            return self.encode(_cell(value), depth + 1)
        return {"object": type(value).__name__}

    def key(self, key: Any, depth: int) -> Any:
        """As something that can still be hashed when it arrives."""
        if isinstance(key, frozenset):
            key = tuple(in_order(key))
        if isinstance(key, tuple) and depth < MAX_DEPTH:
            return {"tuple": [self.key(item, depth + 1) for item in key]}
        if hasattr(key, "__array__") and getattr(key, "ndim", None) == 0:
            key = key.item()
        tree = self.encode(key, depth + 1)
        is_scalar = not isinstance(tree, list | dict) or "complex" in tree or "bytes" in tree
        return tree if is_scalar else {"object": type(key).__name__}

    def number(self, value: Any) -> Any:
        if isinstance(value, numbers.Integral):
            if int(value).bit_length() > _MAX_BITS:
                raise TooLarge("returned an integer with over 4,000 digits")
            self.count(int(value).bit_length() // 64)
            return int(value)
        number = complex(value)
        return {"complex": [number.real, number.imag]} if number.imag else number.real

    def array_like(self, value: Any, depth: int) -> Any:
        numpy = sys.modules.get("numpy")
        if numpy is None:  # a class of the learner's that only looks like one
            return self.collection(value, depth)
        if type(value) is numpy.ndarray:
            return self.array(value, depth)
        if isinstance(value, numpy.generic):
            return self.encode(_cell(value.item()), depth + 1)
        if _is_a(value, "pandas", "Series") or _is_a(value, "pandas", "DataFrame"):
            return self.table(value, depth)
        if _is_a(value, "torch", "Tensor"):
            return self.tensor(value, depth)
        if _is_a(value, "numpy.ma", "MaskedArray"):
            return self.encode(value.tolist(), depth)
        if hasattr(value, "toarray"):  # a sparse matrix
            self.require_room(value.shape)
            return self.array(value.toarray(), depth)
        return self.array(numpy.asarray(value), depth)

    def tensor(self, tensor: Any, depth: int) -> Any:
        self.require_room(tensor.shape)
        values = tensor.detach().to_dense()
        dtype = str(values.dtype).removeprefix("torch.")
        if values.is_floating_point() and dtype not in PACKED_DTYPES:
            values = values.float()  # NumPy has no bfloat16
        return self.array(values.numpy(force=True), depth, "torch", tensor.requires_grad)

    def require_room(self, shape: Iterable[int]) -> None:
        if (entries := math.prod(shape)) > self.limit - self.entries:
            self.count(entries, in_array=True)

    def array(self, array: Any, depth: int, library: str = "numpy", grad: bool = False) -> Any:
        shape = array.shape
        if not array.size:  # it would still be many empty lists
            self.count(math.prod(shape[: shape.index(0)]), in_array=True)
        if dtype := _DTYPES.get(array.dtype.str[1:]):
            self.count(array.size, in_array=True)
            return {"array": [dtype, shape, self.store(array, dtype), library, grad]}
        self.require_room(shape)
        cells = array.astype(str) if array.dtype.kind in "mM" else array
        data = self.items(cells.ravel().tolist(), depth)
        return {"array": [str(array.dtype), shape, data, library, grad]}

    def store(self, array: Any, dtype: str) -> int:
        """Add the array's bytes to those that follow the JSON, and return where they start."""
        padding = -self.arrays_size % ALIGNMENT
        start = self.arrays_size + padding
        self.arrays_size = start + array.nbytes
        if self.arrays_size > MAX_ARRAY_BYTES:
            raise TooLarge(f"returned over {MAX_ARRAY_BYTES >> 20} MB of arrays")
        in_row_order = sys.modules["numpy"].ascontiguousarray(array, dtype)
        self.arrays += bytes(padding), in_row_order.reshape(-1).view("uint8").data
        return start

    def table(self, table: Any, depth: int) -> Any:
        is_series = table.ndim == 1
        columns = [table] if is_series else [table.iloc[:, j] for j in range(table.shape[1])]
        labels = [table.name] if is_series else table.columns.tolist()
        return {
            "table": [
                self.column(table.index, depth),
                [self.key(_cell(name), depth) for name in table.index.names],
                [self.key(_cell(label), depth) for label in labels],
                [self.column(column, depth) for column in columns],
                is_series,
            ]
        }

    def column(self, column: Any, depth: int) -> Any:
        if str(column.dtype) in PACKED_DTYPES:
            return self.array(column.to_numpy(), depth)
        self.require_room(column.shape)
        pandas = sys.modules["pandas"]
        # pandas has four ways to say that a value is missing, and they are all alike.
        cells = [math.nan if pandas.isna(cell) is True else _cell(cell) for cell in column.tolist()]
        library = "numpy" if column.dtype == object else "pandas"
        tree = {
            "array": [str(column.dtype), column.shape, self.items(cells, depth), library, False]
        }
        # Categories are never judged, so only a program that makes inputs sends them.
        if str(column.dtype) == "category" and self.limit >= ANY_SIZE:
            categories = [self.key(_cell(each), depth) for each in column.dtype.categories.tolist()]
            return {"categorical": [tree, categories, bool(column.dtype.ordered)]}
        return tree


def _is_a(value: Any, module: str, name: str) -> bool:
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _is_a_time_or_span(value: Any) -> bool:
    return any(_is_a(value, *name.split(".")) for name in _TIMES_AND_SPANS)


def _cell(value: Any) -> Any:
    """Dates, intervals and the like are judged as their text."""
    if isinstance(value, tuple):
        return tuple(map(_cell, value))
    if _is_a(value, "pandas", "Interval"):  # (0, 2] equals (0.0, 2.0]
        return str(value).replace(".0,", ",").replace(".0]", "]").replace(".0)", ")")
    is_data = value is None or isinstance(value, numbers.Number | Iterable)
    return value if is_data or hasattr(value, "__array__") else str(value)
