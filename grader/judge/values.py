"""What the rules need to know about values, once forms.py has made them comparable."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from grader.model.exercise import Rule
from grader.model.values import Array, Path, Value, atoms

_NUMBERS = (float, int, complex, bool)


def is_large(value: Value) -> bool:
    """Whether it is NumPy's. Asking NumPy would mean importing it."""
    return type(value).__name__ == "ndarray"


def is_number(value: Value) -> bool:
    return type(value) in _NUMBERS


def real(value: Value) -> float:
    """The real part, or NaN for anything that is not a number that a float can hold."""
    if type(value) is float:
        return value
    try:
        return float(value.real) if is_number(value) else math.nan
    except OverflowError:
        return math.nan


def close(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether one entry is right. NaN is right only where it is expected."""
    if type(expected) is type(actual) is float and math.isfinite(actual - expected):
        return bool(abs(actual - expected) <= rule.tolerance(expected))  # the usual case, quickly
    if not (is_number(expected) and is_number(actual)):
        return type(expected) is type(actual) and bool(expected == actual)
    if expected == actual:
        return True
    try:
        if type(actual) is complex and type(expected) is not complex:
            is_real = _is_nearly_real(actual, rule) or expected != expected
            return is_real and close(expected, actual.real, rule)
        return _within_tolerance(expected, actual, rule)
    except OverflowError:  # an integer that no float can hold
        return False


def _is_nearly_real(value: complex, rule: Rule) -> bool:
    """However strict the rule, it allows for the rounding noise that `eig` leaves."""
    return abs(value.imag) <= max(rule.atol, max(rule.rtol, 1e-12) * abs(value.real), 1e-14)


def _within_tolerance(expected: Value, actual: Value, rule: Rule) -> bool:
    """For two numbers that are not equal."""
    if expected != expected:
        return bool(actual != actual)
    if type(expected) is bool:
        return False
    if type(expected) is int and type(actual) is float and actual.is_integer():
        actual = int(actual)  # as floats, two large integers could round to one
    gap = abs(actual - expected)
    return bool(gap < math.inf and gap <= rule.tolerance(expected))


def is_rounded(value: Value, decimals: int) -> bool:
    if type(value) is complex:
        return is_rounded(value.real, decimals) and is_rounded(value.imag, decimals)
    if type(value) is not float or not abs(value) < 1e15:  # NaN, or too large to have decimals
        return True
    if not (error := abs(value - round(value, decimals))):
        return True
    # A unit or so in the type's last place is no error: float32 holds 0.7071 only to 1e-8.
    is_float32 = struct.unpack("f", struct.pack("f", value))[0] == value
    precision = 1.2e-7 if is_float32 else 1e-15
    return error <= max(precision * abs(value), 1e-9 * 10.0**-decimals)


def leaves(value: Value, path: Path = ()) -> Iterator[tuple[Path, Value]]:
    if isinstance(value, list | dict):
        for key, item in entries(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def entries(value: list[Value] | dict[Any, Value]) -> Iterator[tuple[Any, Value]]:
    return iter(value.items()) if isinstance(value, dict) else enumerate(value)


def mapped(function: Callable[[Value], Value], value: Value) -> Value:
    """The same structure, with the function applied to each number."""
    if isinstance(value, list):
        return [mapped(function, item) for item in value]
    if isinstance(value, dict):
        return {key: mapped(function, item) for key, item in value.items()}
    return function(value) if is_number(value) else value


def shape(value: Value) -> tuple[int, ...] | None:
    """As NumPy would give it, or None for a ragged list."""
    if not isinstance(value, list):
        return tuple(value.shape) if type(value) is Array or is_large(value) else ()
    inner = {() if type(item) is float else shape(item) for item in value} or {()}
    only = inner.pop()
    return None if inner or only is None else (len(value), *only)


def is_matrix(value: Value) -> bool:
    if is_large(value):
        return bool(value.ndim == 2)
    if not (value and type(value) is list and type(value[0]) is list):
        return False
    width = len(value[0])
    return all(
        type(row) is list and len(row) == width and list not in map(type, row) for row in value
    )


def transposed(matrix: Value) -> Value:
    return matrix.T if is_large(matrix) else [list(column) for column in zip(*matrix, strict=True)]


def from_rows(rows: list[Value]) -> Value:
    if not (rows and is_large(rows[0])):
        return rows
    from grader.judge.large_arrays import stacked

    return stacked(rows)


def negated(value: Value) -> Value:
    if isinstance(value, list | dict):
        items = {
            key: -item if type(item) is float else negated(item) for key, item in entries(value)
        }
        return items if isinstance(value, dict) else list(items.values())
    if is_large(value):
        from grader.judge import large_arrays

        return large_arrays.negated(value)
    return -value if is_number(value) else value


def dot(left: Value, right: Value) -> float:
    """Of the real parts, leaving out whatever is not a finite number."""
    products: Iterable[float] = map(_product, atoms(left), atoms(right))
    return sum(filter(math.isfinite, products))


def _product(left: Value, right: Value) -> float:
    if type(left) is type(right) is float:
        return left * right
    if is_large(left) and is_large(right):
        from grader.judge.large_arrays import overlap

        return overlap(left, right)
    return real(left) * real(right)
