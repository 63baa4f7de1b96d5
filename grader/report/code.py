"""A case, or a value, as Python that can be pasted.

A value becomes a lazy stream of pieces of text, so that a huge one costs only as much as is shown.
`_wrapped` then joins the pieces into lines.
"""

import ast
import math
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from grader.model.exercise import Case, Exercise
from grader.model.program import split_arguments
from grader.model.values import ORDERED_CATEGORY, Array, Table, Value, atoms, pack
from grader.syntax import scripts

MAX_PIECES = 600
_BREAK = ", "  # a line may break after this, where it comes as a piece of its own
_IMPORTS = {"numpy": "import numpy as np", "torch": "import torch", "pandas": "import pandas as pd"}
_DEFAULT_DTYPES = {
    "numpy": ("float64", "int64", "bool", "complex128"),
    "torch": ("float32", "int64", "bool"),
    "pandas": (),
}


def case_lines(exercise: Exercise, case: Case, width: int) -> list[str]:
    if case.run:
        return _script_lines(case, width)
    first = exercise.definitions[0]
    if first.kind == "variable":
        return [first.name]
    positional, keywords = split_arguments(first.parameters, case.input)
    arguments = [
        *map(_pieces, positional),
        *(chain([f"{k}="], _pieces(v)) for k, v in keywords.items()),
    ]
    return _wrapped(_listed(f"{first.name}(", arguments, ")"), width)


def value_lines(value: Value, width: int) -> list[str]:
    return _wrapped(_pieces(value), width)


def _script_lines(case: Case, width: int) -> list[str]:
    setup = [
        line
        for name, value in case.input.items()
        for line in _wrapped(chain([f"{name} = "], _pieces(value)), width)
    ]
    libraries = {atom.library for atom in atoms(case.input) if type(atom) is Array}
    if any("pd." in line for line in setup):
        libraries.add("pandas")
    lines = case.run.rstrip().split("\n")
    imports = [line for name, line in _IMPORTS.items() if name in libraries and line not in lines]
    while lines and lines[0].startswith(("import ", "from ")) and "(" not in lines[0]:
        imports.append(lines.pop(0))
    return [*imports, *setup, *_with_result(lines, list(case.input))]


def _with_result(lines: list[str], parameters: list[str]) -> list[str]:
    """A script's body, as top-level code that leaves its answer in `result`."""
    tree = ast.parse("\n".join(lines))
    returns = list(scripts.returns(tree))
    needs_scope = any(isinstance(node, ast.Nonlocal) for node in ast.walk(tree))
    if not (returns or needs_scope):
        return lines
    if returns == tree.body[-1:] and not returns[0].col_offset and not needs_scope:
        at = returns[0].lineno - 1
        # `result =` is two wider than `return`, so lines that were aligned with it move too.
        rest = [f"  {line}" if line.startswith(" " * 7) else line for line in lines[at + 1 :]]
        return [*lines[:at], f"result ={lines[at].removeprefix('return')}", *rest]
    call = f"run({', '.join(parameters)})"
    return [f"def {call}:", *(f"    {line}" for line in lines), f"result = {call}"]


def _listed(opening: str, items: Iterable[Iterable[str]], closing: str) -> Iterator[str]:
    yield opening
    for position, item in enumerate(items):
        if position:
            yield _BREAK
        yield from item
    yield closing


def _pieces(value: Value) -> Iterator[str]:
    kind = type(value)
    if kind is list and len(value) < 7 and all(type(x) in (int, float) for x in value):
        yield "".join(_listed("[", map(_pieces, value), "]"))  # a short row stays in one piece
    elif kind is list:
        yield from _listed("[", map(_pieces, value), "]")
    elif kind is tuple:
        yield from _listed("(", map(_pieces, value), ",)" if len(value) == 1 else ")")
    elif kind is set and value:
        yield from _listed("{", map(_pieces, sorted(value, key=repr)), "}")
    elif kind is dict:
        pairs = (chain([f"{key!r}: "], _pieces(item)) for key, item in value.items())
        yield from _listed("{", pairs, "}")
    elif kind is Array:
        yield from _array_pieces(value)
    elif kind is Table:
        yield from _table_pieces(value)
    elif kind is float and not math.isfinite(value):
        yield f"float('{value}')"
    else:
        text = repr(value)
        yield text if len(text) < 1000 else f"{text[:1000]}..."


def _array_pieces(array: Array) -> Iterator[str]:
    module = {"numpy": "np", "torch": "torch", "pandas": "pd"}[array.library]
    if array.size > MAX_PIECES:
        yield f"<{array.dtype} array of shape {array.shape}: too long to show>"
        return
    options = ["requires_grad=True"] if array.requires_grad else []
    is_inferred = array.dtype in _DEFAULT_DTYPES[array.library] or array.dtype.startswith("<U")
    if not (is_inferred and array.size):
        dtype = f"torch.{array.dtype}" if module == "torch" else repr(array.dtype)
        options.insert(0, f"dtype={dtype}")
    data = _pieces(_shortened(array) if array.size else array.shape)
    maker = "zeros" if not array.size else "tensor" if module == "torch" else "array"
    yield from _listed(f"{module}.{maker}(", [data, *([option] for option in options)], ")")


def _shortened(array: Array) -> Value:
    """Its lists, with no more digits than it takes to get the same float32 back."""
    if array.dtype != "float32":
        return array.tolist()
    entries = []
    for entry in array.entries():
        spellings = (float(f"{entry:.{digits}g}") for digits in (6, 7, 8))
        entries.append(next((x for x in spellings if _same_float32(x, entry)), entry))
    return Array("object", array.shape, entries).tolist()


def _same_float32(spelling: float, entry: float) -> bool:
    # Past about 3.4e38, packing overflows.
    return abs(spelling) < 3e38 and pack("float32", [spelling]) == pack("float32", [entry])


def _table_pieces(table: Table) -> Iterator[str]:
    """With its dtypes and the names of its index, since code may depend on either."""
    columns = list(map(_column_pieces, table.columns))
    arguments: list[Iterable[str]]
    if table.is_series:
        arguments = [columns[0], *_option("name", table.labels[0])]
    elif len(set(map(repr, table.labels))) == len(columns):
        labelled = zip(table.labels, columns, strict=True)
        pairs = (chain([f"{label!r}: "], column) for label, column in labelled)
        arguments = [_listed("{", pairs, "}")]
    else:  # a dict would lose the columns whose label is repeated
        arguments = [_listed("zip(", columns, ")"), *_option("columns", table.labels)]
    index = table.index.entries(MAX_PIECES)
    if index != list(range(len(index))) or table.index_names != [None]:
        arguments.append(chain(["index="], _index_pieces(table)))
    yield from _listed("pd.Series(" if table.is_series else "pd.DataFrame(", arguments, ")")


def _index_pieces(table: Table) -> Iterator[str]:
    labels, names = _column_pieces(table.index), table.index_names
    if len(names) > 1:
        return _listed("pd.MultiIndex.from_tuples(", [labels, *_option("names", names)], ")")
    if names == [None]:
        return labels
    return _listed("pd.Index(", [labels, *_option("name", names[0])], ")")


def _column_pieces(column: Array) -> Iterator[str]:
    entries = _pieces(column.entries(MAX_PIECES))
    if column.categories is not None:
        ordered = [["ordered=True"]] if column.dtype == ORDERED_CATEGORY else []
        return _listed("pd.Categorical(", [entries, _pieces(column.categories), *ordered], ")")
    if column.dtype in (*_DEFAULT_DTYPES["numpy"], "object", "str"):
        return entries
    arguments = [entries, *_option("dtype", column.dtype)]
    if column.is_packed:  # pd.array would make it nullable
        return _listed("pd.Series(", arguments, ").values")
    return _listed("pd.array(", arguments, ")")


def _option(keyword: str, value: Value) -> list[Iterable[str]]:
    return [] if value is None else [chain([f"{keyword}="], _pieces(value))]


def _wrapped(pieces: Iterator[str], width: int) -> list[str]:
    words = [""]
    for piece in islice(pieces, MAX_PIECES):
        words[-1] += piece
        if piece == _BREAK:
            words.append("")
    if next(pieces, None) is not None:
        words = [*words[:20], "... (too long to show)"]
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word.rstrip()) > width:
            lines.append("    ")
        lines[-1] += word
    return [line.rstrip() for line in lines]
