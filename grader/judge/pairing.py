"""Pairs the entries of two lists whose order does not matter.

Being within tolerance is not transitive, so this is bipartite matching. Sorting finds most pairs,
and augmenting paths find the rest. Throughout, `i` is a position in expected and `j` one in actual.
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import reduce
from itertools import islice, product
from operator import getitem
from typing import NamedTuple

from grader.judge.differences import agree
from grader.judge.values import leaves, real
from grader.model.exercise import Rule
from grader.model.values import Path, Value, atoms

_Cell = tuple[float, ...]
_MAX_AXES, _CANDIDATE_AXES = 3, 20


def align_order(expected: list[Value], actual: list[Value], rule: Rule) -> Value:
    """The expected entries, each at the position of the actual one that it is paired with."""
    positions = range(len(expected))
    expected_order = sorted(positions, key=lambda i: _sort_key(expected[i]))
    actual_order = sorted(positions, key=lambda j: _sort_key(actual[j]))
    ranked = zip(expected_order, actual_order, strict=True)
    source = {j: i for i, j in ranked if agree(expected[i], actual[j], rule)}
    if unpaired := [j for j in actual_order if j not in source]:
        _Matching(expected, actual, rule, source).extend(unpaired)
    taken = set(source.values())
    spare = (i for i in expected_order if i not in taken)
    source |= {j: next(spare) for j in actual_order if j not in source}
    return [expected[source[j]] for j in positions]


def _sort_key(item: Value) -> list[tuple[float, str]]:
    values = atoms(
        {key: item[key] for key in sorted(item, key=repr)} if isinstance(item, dict) else item
    )
    # In a row, noise in the first entry must not outrank a real difference in the second.
    # The shift gives one key to all the noise around zero.
    numbers = [real(x) if len(values) == 1 else float(f"{real(x) + 1e-7:.5g}") for x in values]
    return [
        (n, "") if n == n else (math.inf, repr(x)) for n, x in zip(numbers, values, strict=True)
    ]


def _numbers_differ(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether no pairing can work: real numbers that can be paired at all can be by sorting."""
    expected, actual = atoms(expected), atoms(actual)
    if not all(type(x) in (float, int) and x == x for x in (*expected, *actual)) or rule.rtol >= 1:
        return False
    return not agree(sorted(expected), sorted(actual), rule)


class _Axis(NamedTuple):
    path: Path  # to one number in each entry
    reach: float  # a little more than any two that agree can be apart
    spread: int  # into how many groups it parts the entries


class _Grid:
    """Files entries by a few of their numbers, so that only those nearby need comparing."""

    def __init__(self, expected: list[Value], rule: Rule) -> None:
        axes = []
        for path, _ in islice(leaves(expected[0]), _CANDIDATE_AXES):
            numbers = [_at(item, path) for item in expected]
            if all(type(x) in (float, int) and abs(x) < 1e300 for x in numbers):
                largest = max(map(abs, numbers))
                reach = 1.001 * (rule.atol + rule.rtol * largest) + 1e-12 * largest or 1
                spread = len({x // reach for x in numbers})
                axes.append(_Axis(path=path, reach=reach, spread=spread))
        self.axes = sorted(axes, key=lambda axis: axis.spread)[-_MAX_AXES:]

    def cells(self, item: Value, reaches: tuple[int, ...] = (0, -1, 1)) -> list[_Cell]:
        """Those that may hold an entry which agrees with this one, its own first."""
        spans = [
            dict.fromkeys((real(_at(item, path)) + n * reach) // (2 * reach) for n in reaches)
            for path, reach, _ in self.axes
        ]
        return list(product(*spans))


def _at(value: Value, path: Path) -> Value:
    try:
        return reduce(getitem, path, value)
    except (LookupError, TypeError):
        return None


class _Matching:
    def __init__(
        self, expected: list[Value], actual: list[Value], rule: Rule, source: dict[int, int]
    ) -> None:
        self.expected, self.actual, self.rule = expected, actual, rule
        self.source = source  # from j to i. It is the caller's, and is changed in place
        self.partner = {i: j for j, i in source.items()}
        self.budget = math.inf  # of comparisons
        self.grid = _Grid(expected, rule)
        self.homes = [self.grid.cells(item, (0,))[0] for item in expected]
        self.everyone: dict[_Cell, list[int]] = defaultdict(list)
        self.free: dict[_Cell, set[int]] = defaultdict(set)
        for i, cell in enumerate(self.homes):
            self.everyone[cell].append(i)
            if i not in self.partner:
                self.free[cell].add(i)

    def extend(self, unpaired: list[int]) -> None:
        # Once the answer is known to be wrong, more pairs only make its report neat.
        allowance = 10_000 + 2 * len(self.expected)
        if _numbers_differ(self.expected, self.actual, self.rule):
            self.budget = allowance
        for j in unpaired:
            if self.budget > 0 and not self.augment(j):
                self.budget = min(self.budget, allowance) - 1

    def near(
        self, j: int, among: Mapping[_Cell, Iterable[int]], seen: Container[int]
    ) -> Iterator[int]:
        """The expected entries that agree with this actual one."""
        for cell in self.grid.cells(self.actual[j]):
            for i in among.get(cell, ()):
                self.budget -= 1
                if i not in seen and agree(self.expected[i], self.actual[j], self.rule):
                    yield i

    def augment(self, start: int) -> bool:
        """Find a partner for one entry of actual, moving others to make room."""
        reached_by: dict[int, int] = {}
        queue, tried = [start], set()
        for j in queue:
            # An equal entry would find the same partners.
            if (text := repr(self.actual[j])) in tried or self.budget <= 0:
                continue
            tried.add(text)
            if (end := next(self.near(j, self.free, ()), None)) is not None:
                self.free[self.homes[end]].remove(end)
                self.shift(end, reached_by | {end: j})
                return True
            for i in self.near(j, self.everyone, reached_by):
                reached_by[i] = j
                queue.append(self.partner[i])
        return False

    def shift(self, i: int | None, reached_by: dict[int, int]) -> None:
        """Back along the path, give each entry to the one that reached it."""
        while i is not None:
            j = reached_by[i]
            released = self.source.get(j)
            self.partner[i], self.source[j] = j, i
            i = released
