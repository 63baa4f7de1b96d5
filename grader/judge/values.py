"""What the rules need to know about plain values, and how messages spell them."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import mul
from typing import Any

from grader.course.model import Rule, Value

NUMBERS = (float, int, complex, bool)
_CONTAINERS = frozenset([list, dict])
Path = tuple[Any, ...]


def is_number(value: Value) -> bool:
    return type(value) in NUMBERS


def real(value: Value) -> float:
    """The real part, or NaN for anything that is not a number that a float can hold."""
    if type(value) is float:
        return value
    try:
        return float(value.real) if is_number(value) else math.nan
    except OverflowError:
        return math.nan


def close(expected: Value, actual: Value, rule: Rule) -> bool:
    if type(expected) is type(actual) is float and math.isfinite(actual - expected):
        return abs(actual - expected) <= rule.atol + rule.rtol * abs(expected)
    if not (is_number(expected) and is_number(actual)):
        return type(expected) is type(actual) and bool(expected == actual)
    if expected == actual:
        return True
    try:
        if type(expected) is complex:
            if expected != expected:
                return bool(actual != actual)
        elif type(actual) is complex:
            negligible = max(rule.atol, max(rule.rtol, 1e-12) * abs(actual.real), 1e-14)
            is_real = abs(actual.imag) <= negligible or expected != expected
            return is_real and close(expected, actual.real, rule)
        elif expected != expected:
            return bool(actual != actual)
        gap = abs(actual - expected)
        allowed = rule.atol + rule.rtol * abs(expected)
        return type(expected) is not bool and bool(gap < math.inf and gap <= allowed)
    except OverflowError:
        return False


def is_rounded(value: Value, decimals: int) -> bool:
    if type(value) is complex:
        return is_rounded(value.real, decimals) and is_rounded(value.imag, decimals)
    if type(value) is not float or not abs(value) < 1e15:
        return True
    if not (error := abs(value - round(value, decimals))):
        return True
    # float32 holds 0.7071 only to 1e-8.
    is_float32 = struct.unpack("f", struct.pack("f", value))[0] == value
    return error <= max((1.2e-7 if is_float32 else 1e-15) * abs(value), 1e-9 * 10.0**-decimals)


def leaves(value: Value, path: Path = ()) -> Iterator[tuple[Path, Value]]:
    if isinstance(value, list | dict):
        for key, item in entries(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def flat(value: Value) -> list[Value]:
    items = [value]
    while not _CONTAINERS.isdisjoint(map(type, items)):
        items = list(chain.from_iterable(map(_inside, items)))
    return items


def _inside(value: Value) -> Iterable[Value]:
    return value if type(value) is list else value.values() if type(value) is dict else (value,)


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
        return ()
    inner = {shape(item) if isinstance(item, list) else () for item in value} or {()}
    only = inner.pop()
    return None if inner or only is None else (len(value), *only)


def is_matrix(value: Value) -> bool:
    if not (value and type(value) is list and type(value[0]) is list):
        return False
    width = len(value[0])
    return all(
        type(row) is list and len(row) == width and list not in map(type, row) for row in value
    )


def transposed(matrix: list[list[Value]]) -> list[list[Value]]:
    return [list(column) for column in zip(*matrix, strict=True)]


def dot(left: Value, right: Value) -> float:
    """Of the real parts, leaving out whatever is not a finite number."""
    products: Iterable[float] = map(mul, map(real, flat(left)), map(real, flat(right)))
    return sum(filter(math.isfinite, products))


def spell(value: Value, digits: int = 6) -> str:
    if type(value) is complex and abs(value.imag) < 1e-12 * abs(value.real):
        value = value.real
    text = f"{value + 0:.{digits}g}" if type(value) in (float, complex) else repr(value)
    return text if len(text) <= 60 else f"{text[:40]}...{text[-17:]}"


def digits_to_tell(expected: Value, actual: Value) -> int:
    """Enough significant digits to show two numbers apart, with two to spare."""
    apart = (n for n in range(4, 16) if spell(expected, n) != spell(actual, n))
    return next(apart, 15) + 2


def spell_path(path: Path) -> str:
    return "".join(f"[{spell(key)}]" for key in path)


def describe(value: Value) -> str:
    if isinstance(value, dict):
        return f"a dict with keys {', '.join(map(spell, list(value)[:8])) or 'none'}"
    if isinstance(value, list):
        return f"shape {shape(value)}" if shape(value) else f"a list of {len(value)} uneven parts"
    if isinstance(value, str):
        return f"the text {spell(value)}"
    return f"the number {spell(value)}" if is_number(value) else spell(value)
