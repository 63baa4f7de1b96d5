"""Small changes to a value, which keep its types."""

import math
import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, zip_longest

from grader.model.values import Array, Value, atoms, pack

_NUDGE = 1e-10
_NONE = object()


def variations(value: Value) -> Iterator[Value]:
    """Each differs from it in one place. The parts take turns, so that a few touch them all."""
    kind = type(value)
    if kind is dict:
        yield from _in_turns([_with_part(value, key) for key in value])
    elif kind in (list, tuple):
        items = list(value)
        parts = [_with_part(items, position) for position in range(len(items))]
        yield from map(kind, chain(_rearranged(items), _in_turns(parts)))
    elif kind is Array and value.is_packed and value.size:
        for lists in variations(value.tolist()):
            yield from _as_array(lists, value, value.dtype)
    elif kind is bool:
        yield not value
    elif kind in (int, float):
        others = 0, value + 1, value - 1, -value, value * 10
        yield from dict.fromkeys(kind(other) for other in others if other != value)
    elif kind is str and value:
        yield from dict.fromkeys((value[::-1], value[1:], value + value[-1], value.swapcase()))


def _with_part(whole: Value, key: Value) -> Iterator[Value]:
    for part in variations(whole[key]):
        copy = whole.copy()
        copy[key] = part
        yield copy


def _in_turns(sources: list[Iterator[Value]]) -> Iterator[Value]:
    turns = chain.from_iterable(zip_longest(*sources, fillvalue=_NONE))
    return (each for each in turns if each is not _NONE)


def _rearranged(items: list[Value]) -> Iterator[list[Value]]:
    if len(items) > 1:
        yield from (items[::-1], items[1:], items[:-1], [items[0], *items[:-1]])
    if items:
        yield [*items, items[-1]]


def _as_array(lists: Value, like: Array, dtype: str) -> Iterator[Array]:
    """Nothing, if they are ragged or do not fit the dtype."""
    shape, level = [], [lists]
    while type(level[0]) is list:
        if len({len(row) for row in level}) > 1:
            return
        shape.append(len(level[0]))
        level = list(chain.from_iterable(level))
    with suppress(struct.error, OverflowError):
        yield Array(dtype, tuple(shape), pack(dtype, level), like.library, like.requires_grad)


def is_regular(value: Value, original: Value) -> bool:
    """Whether every table that had rows of one length still has."""
    if type(value) is dict:
        return all(is_regular(part, original[key]) for key, part in value.items())
    return _is_ragged(original) or not _is_ragged(value)


def _is_ragged(value: Value) -> bool:
    level = [value]
    while level and all(type(each) is list for each in level):
        if len({len(row) for row in level}) > 1:
            return True
        level = list(chain.from_iterable(level))
    return False


def nudged(value: Value, in_tables: bool, depth: int = 0) -> Value:
    """With each float off by about a rounding error. Equal numbers stay equal.

    With `in_tables`, so is each integer in a list of lists, which is likely to be a measurement.
    """
    kind = type(value)
    if kind is dict:
        return {key: nudged(part, in_tables) for key, part in value.items()}
    if kind in (list, tuple):
        return kind(nudged(part, in_tables, depth + 1) for part in value)
    if kind is Array and value.dtype in ("float64", "int64") and value.size:
        lists = nudged(value.tolist(), in_tables)
        dtype = "float64" if type(atoms(lists)[0]) is float else value.dtype
        return next(_as_array(lists, value, dtype))
    if (kind is float and not math.isnan(value)) or (kind is int and in_tables and depth > 1):
        # By differing amounts, since one factor for all would leave every ratio as it was.
        return value * (1 + _NUDGE * (1 + hash(value) % 7))
    return value


def is_finite(value: Value) -> bool:
    groups = (atom.entries() if type(atom) is Array else [atom] for atom in atoms(value))
    return all(type(x) is not float or math.isfinite(x) for x in chain.from_iterable(groups))
