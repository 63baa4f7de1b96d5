"""Pairs the entries of two lists whose order does not matter."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import reduce
from itertools import islice, product
from operator import getitem, itemgetter

from grader.judge.differences import agree
from grader.judge.values import leaves, real
from grader.model.exercise import Rule
from grader.model.values import Path, Value, atoms

_Cell = tuple[float, ...]


def align_order(expected: list[Value], actual: list[Value], rule: Rule) -> Value:
    """Pair by sorting, then mend the pairs that near ties crossed, by augmenting paths."""
    positions = range(len(expected))
    wanted = sorted(positions, key=lambda i: _sort_key(expected[i]))
    given = sorted(positions, key=lambda j: _sort_key(actual[j]))
    ranked = zip(wanted, given, strict=True)
    source = {j: i for i, j in ranked if agree(expected[i], actual[j], rule)}
    if unpaired := [j for j in given if j not in source]:
        pairs = _Pairs(expected, actual, rule, source)
        # Once the answer is known to be wrong, more pairs only make its report neat.
        allowance = 10_000 + 2 * len(expected)
        if _numbers_differ(expected, actual, rule):
            pairs.budget = allowance
        for j in unpaired:
            if pairs.budget > 0 and not pairs.augment(j):
                pairs.budget = min(pairs.budget, allowance) - 1
    taken = set(source.values())
    spare = (i for i in wanted if i not in taken)
    source |= {j: next(spare) for j in given if j not in source}
    return [expected[source[j]] for j in positions]


def _sort_key(item: Value) -> list[tuple[float, str]]:
    values = atoms(
        {key: item[key] for key in sorted(item, key=repr)} if isinstance(item, dict) else item
    )
    # In a row, noise in the first entry must not outrank a real difference in the second.
    numbers = [real(x) if len(values) == 1 else float(f"{real(x) + 1e-7:.5g}") for x in values]
    return [
        (n, "") if n == n else (math.inf, repr(x)) for n, x in zip(numbers, values, strict=True)
    ]


def _numbers_differ(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether no pairing can work: real numbers that can be paired at all can be by sorting."""
    wanted, given = atoms(expected), atoms(actual)
    if not all(type(x) in (float, int) and x == x for x in (*wanted, *given)) or rule.rtol >= 1:
        return False
    return not agree(sorted(wanted), sorted(given), rule)


class _Grid:
    """Files entries by a few of their numbers, so that only those nearby need comparing."""

    def __init__(self, expected: list[Value], rule: Rule) -> None:
        axes = []
        for path, _ in islice(leaves(expected[0]), 20):
            numbers = [_at(item, path) for item in expected]
            if all(type(x) in (float, int) and abs(x) < 1e300 for x in numbers):
                largest = max(map(abs, numbers))
                reach = 1.001 * (rule.atol + rule.rtol * largest) + 1e-12 * largest or 1
                axes.append((len({x // reach for x in numbers}), path, reach))
        self.axes = [axis[1:] for axis in sorted(axes, key=itemgetter(0))[-3:]]

    def cells(self, item: Value, reaches: tuple[int, ...] = (0, -1, 1)) -> list[_Cell]:
        """Those that may hold an entry which agrees with this one, its own first."""
        spans = [
            dict.fromkeys((real(_at(item, path)) + n * reach) // (2 * reach) for n in reaches)
            for path, reach in self.axes
        ]
        return list(product(*spans))


def _at(value: Value, path: Path) -> Value:
    try:
        return reduce(getitem, path, value)
    except (LookupError, TypeError):
        return None


class _Pairs:
    def __init__(
        self, expected: list[Value], actual: list[Value], rule: Rule, source: dict[int, int]
    ) -> None:
        self.expected, self.actual, self.rule = expected, actual, rule
        self.source = source  # from a position in actual to one in expected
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

    def near(
        self, j: int, among: Mapping[_Cell, Iterable[int]], seen: Container[int]
    ) -> Iterator[int]:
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
            if (spelling := repr(self.actual[j])) in tried or self.budget <= 0:
                continue
            tried.add(spelling)
            if (end := next(self.near(j, self.free, ()), None)) is not None:
                self.free[self.homes[end]].remove(end)
                self.shift(end, reached_by | {end: j})
                return True
            for i in self.near(j, self.everyone, reached_by):
                reached_by[i] = j
                queue.append(self.partner[i])
        return False

    def shift(self, i: int | None, reached_by: dict[int, int]) -> None:
        while i is not None:
            j = reached_by[i]
            self.partner[i], self.source[j], i = j, i, self.source.get(j)
