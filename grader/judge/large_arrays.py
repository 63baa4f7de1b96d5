"""The only part of the judge that uses NumPy, and so is imported only for a large array.

It gives no verdict of its own. It sets aside the entries that are plainly right, and leaves the
rest to the rules that judge any other number.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.model.exercise import Rule
from grader.model.values import Array, Path

_CHUNK = 2**15  # entries at a time, so that the temporary arrays stay in the cache
_EXACT_INTEGERS = 2**53  # a float holds every integer below this


def as_numpy(array: Array) -> Any:
    return np.frombuffer(array.data, array.dtype).reshape(array.shape)


def doubtful_entries(expected: Any, actual: Any, rule: Rule) -> Iterator[Path]:
    flat_expected, flat_actual = expected.reshape(-1), actual.reshape(-1)
    for start in range(0, expected.size, _CHUNK):
        chunk = slice(start, start + _CHUNK)
        with np.errstate(all="ignore"):
            right = _plainly_right(flat_expected[chunk], flat_actual[chunk], rule)
        axes = np.unravel_index(start + np.flatnonzero(~right), expected.shape)
        yield from zip(*(axis.tolist() for axis in axes), strict=True)


def _plainly_right(expected: Any, actual: Any, rule: Rule) -> Any:
    right = expected == actual
    kinds = expected.dtype.kind + actual.dtype.kind
    if kinds in ("if", "uf", "ic", "uc"):  # NumPy has rounded the integers to compare them
        right &= abs(actual.real.astype(float)) < _EXACT_INTEGERS
    # Expected integers and bools, and a complex answer for a real one, have rules of their own.
    if kinds in ("ff", "fi", "fu", "cc", "cf") and not right.all():
        wide = np.result_type(expected, np.float64)
        expected, actual = expected.astype(wide, copy=False), actual.astype(wide, copy=False)
        right |= abs(actual - expected) < rule.tolerance(expected)
        right |= np.isnan(expected) & np.isnan(actual)
    if rule.decimals is not None and actual.dtype.kind in "fc":
        right &= actual.round(rule.decimals) == actual
    return right


def overlap(expected: Any, actual: Any) -> float:
    """The dot product of the real parts, leaving out whatever is not finite."""
    with np.errstate(all="ignore"):
        products = expected.real.astype(float) * actual.real
    return float(products[np.isfinite(products)].sum())


def negated(array: Any) -> Any:
    return -(array if array.dtype.kind in "fci" else array.astype(float))


def stacked(vectors: list[Any]) -> Any:
    return np.stack(vectors)
