"""The YAML tags for typed values, such as `!array [[1, 2], [3, 6]]`."""

import math
import struct
from itertools import chain
from typing import Any

from grader.model.values import (
    ORDERED_CATEGORY,
    PACKED_DTYPES,
    Array,
    ArrayFile,
    Table,
    Value,
    as_key,
    pack,
)

_ARRAY_KEYS = "data", "dtype", "shape", "requires_grad", "library", "categories"
_TABLE_KEYS = "index", "index_names", "labels", "columns", "is_series"
TAGS = "!array", "!tensor", "!tuple", "!set", "!bytes", "!table"


def tagged(tag: str, value: Value, line: int) -> Value:
    """Raises ValueError, with a sentence, if the value does not suit the tag."""
    match tag, value:
        case "!array" | "!tensor", _:
            return _array(value, "torch" if tag == "!tensor" else "numpy", line)
        case "!tuple", list():
            return tuple(value)
        case "!set", list() if not any(isinstance(item, dict | set) for item in value):
            return set(map(as_key, value))
        case "!bytes", str() if max(value, default="") <= "\xff":
            return value.encode("latin-1")
        case "!table", dict() if value.keys() == set(_TABLE_KEYS):
            return _table(Table(**value))
    wanted = {"!bytes": "quoted Latin-1 text", "!table": ", ".join(_TABLE_KEYS)}
    raise ValueError(f"{tag} takes {wanted.get(tag, 'a list of plain values')}")


def _array(value: Value, library: str, line: int) -> Array | ArrayFile:
    keys: dict[str, Any] = value if isinstance(value, dict) else {"data": value}
    if "data" not in keys or keys.keys() - set(_ARRAY_KEYS):
        raise ValueError("write a list, a .npy file's path, or {data: ..., dtype: ..., shape: ...}")
    data, requires_grad = keys["data"], keys.get("requires_grad") is True
    if isinstance(data, str) and "shape" not in keys:
        if not data.endswith(".npy") or "dtype" in keys:
            raise ValueError("a path must end in .npy, and the file has its own dtype")
        return ArrayFile(data, line, library, requires_grad)
    array = array_of(data, keys.get("dtype"), keys.get("library", library), keys.get("shape"))
    if requires_grad and (library != "torch" or not array.dtype.startswith(("float", "complex"))):
        raise ValueError("only a !tensor of floats can have requires_grad")
    array.requires_grad, array.categories = requires_grad, keys.get("categories")
    is_category = array.dtype in ("category", ORDERED_CATEGORY) and type(array.categories) is list
    if "categories" in keys and not is_category:
        raise ValueError("'categories' is a list, and only for the dtype category")
    return array


def _table(table: Table) -> Table:
    lists = table.columns, table.labels, table.index_names
    if not all(type(each) is list for each in lists) or len(table.labels) != len(table.columns):
        raise ValueError("index_names, labels and columns are lists, with a label for each column")
    vectors = table.index, *table.columns
    shapes = {each.shape for each in vectors if type(each) is Array}
    is_even = len(shapes) < 2 and all(len(shape) == 1 for shape in shapes)
    if not (is_even and all(type(each) in (Array, ArrayFile) for each in vectors)):
        raise ValueError("the index and each column must be an !array, all of one length")
    if not table.index_names or (table.is_series and len(table.columns) != 1):
        raise ValueError("index_names has at least [null], and a series has one column")
    return table


def array_of(
    data: Value, dtype: str | None = None, library: str = "numpy", shape: Value = None
) -> Array:
    """As `np.array` or `torch.tensor` would make it. With a shape, `data` may be flat."""
    if shape is None:
        shape, entries = _flattened(data)
    else:
        entries = _flattened(data)[1] if dtype in (None, *PACKED_DTYPES) else list(data)
        is_shape = isinstance(shape, list) and all(type(n) is int and n >= 0 for n in shape)
        if not is_shape or math.prod(shape) != len(entries):
            raise ValueError(f"the shape does not fit the {len(entries)} entries of the data")
    dtype = dtype or _inferred(entries, library)
    if dtype in PACKED_DTYPES:
        try:
            return Array(dtype, tuple(shape), pack(dtype, entries), library)
        except (struct.error, OverflowError, TypeError, ValueError):
            raise ValueError(f"an entry does not fit the dtype {dtype}") from None
    is_other = str(dtype).startswith(("object", "<U", "|S", "datetime64", "timedelta64"))
    if library == "torch" or not (is_other or library == "pandas"):
        raise ValueError(f"the entries must be numbers, of one of {', '.join(PACKED_DTYPES)}")
    return Array(dtype, tuple(shape), entries, library)


def _flattened(data: Value) -> tuple[list[int], list[Value]]:
    shape, entries = [], [data]
    while (kinds := set(map(type, entries))) & {list, tuple, Array}:
        if Array in kinds:
            entries = [each.tolist() if type(each) is Array else each for each in entries]
            continue
        if kinds - {list, tuple} or len(lengths := set(map(len, entries))) > 1:
            raise ValueError("the rows of an array must all have the same length")
        shape.append(lengths.pop())
        entries = list(chain.from_iterable(entries))
    return shape, entries


def _inferred(entries: list[Value], library: str) -> str:
    kinds = set(map(type, entries))
    if kinds == {bool}:
        return "bool"
    if kinds and kinds <= {bool, int}:
        return "int64" if min(entries) >= -(2**63) and max(entries) < 2**63 else "object"
    if kinds <= {bool, int, float}:
        return "float32" if library == "torch" else "float64"
    if kinds <= {bool, int, float, complex}:
        return "complex64" if library == "torch" else "complex128"
    return f"<U{max(1, *map(len, entries))}" if kinds == {str} else "object"
