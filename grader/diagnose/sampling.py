"""Thins a large answer to an even grid of its entries.

The grid depends only on the length of each axis and is the same from either end, so the sample of
a transposed or reversed array is its sample, transposed or reversed.
"""

from collections.abc import Sequence

from grader.judge.values import shape
from grader.model.exercise import Rule
from grader.model.values import Array, Value, size

_SAMPLE_ENTRIES = 2000


def can_sample(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether the two samples would hold the entries that correspond."""
    if rule.up_to == "order" or rule.ties:
        return False
    if type(expected) is dict:
        return (
            type(actual) is dict
            and expected.keys() == actual.keys()
            and len(expected) <= _SAMPLE_ENTRIES
            and all(can_sample(expected[key], actual[key], rule.of_part(key)) for key in expected)
        )
    if _holds_parts(expected):
        return (
            _holds_parts(actual)
            and len(expected) == len(actual)
            and all(map(can_sample, expected, actual, map(rule.of_part, range(len(expected)))))
        )
    axes = _long_axes(expected)
    return axes == _long_axes(actual) and bool(axes or size([expected, actual]) < _SAMPLE_ENTRIES)


def sampled(value: Value) -> Value:
    if type(value) is dict:
        return {key: sampled(item) for key, item in value.items()}
    if _holds_parts(value):
        return tuple(map(sampled, value))
    if not (axes := _long_axes(value)):
        return value
    most = max(2, int(_SAMPLE_ENTRIES ** (1 / len(axes))))
    grid = [_spread(length, most) for length in shape(value) or ()]
    if type(value) is list:
        return _picked(value, grid)
    import numpy as np

    from grader.judge.large_arrays import as_numpy

    return as_numpy(value)[np.ix_(*grid)].tolist()


def _holds_parts(value: Value) -> bool:
    if type(value) not in (list, tuple) or len(value) > _SAMPLE_ENTRIES:
        return False
    return type(value) is tuple or any(type(item) in (Array, dict, tuple) for item in value)


def _long_axes(value: Value) -> list[int]:
    """Their lengths, sorted. An added axis or a transpose leaves these as they are."""
    if type(value) is list or (type(value) is Array and value.is_packed and value.size):
        return sorted(length for length in shape(value) or () if length > 1)
    return []


def _spread(length: int, most: int) -> Sequence[int]:
    if length <= most:
        return range(length)
    half = [step * length // most for step in range(most // 2)]
    return [*half, *(length - 1 - index for index in reversed(half))]


def _picked(value: Value, grid: list[Sequence[int]]) -> Value:
    return [_picked(value[index], grid[1:]) for index in grid[0]] if grid else value
