"""Pairs the entries of two lists whose order does not matter."""

import math

from grader.course.model import Rule, Value
from grader.judge.differences import agree
from grader.judge.values import flat, real


def align_order(expected: list[Value], actual: list[Value], rule: Rule) -> Value:
    """Pair by sorting, then mend the pairs that near ties crossed, by augmenting paths."""
    positions = range(len(expected))
    ours = sorted(positions, key=lambda i: _sort_key(expected[i]))
    theirs = sorted(positions, key=lambda j: _sort_key(actual[j]))
    pairs = _Pairs(expected, actual, rule)
    for i, j in zip(ours, theirs, strict=True):
        if agree(expected[i], actual[j], rule):
            pairs.join(i, j)
    unpaired = [j for j in theirs if j not in pairs.source]
    # Once the answer is known to be wrong, more pairs only make its report neat.
    allowance = 10_000 + 2 * len(expected)
    if unpaired and _numbers_differ(expected, actual, rule):
        pairs.budget = allowance
    for j in unpaired:
        if pairs.budget > 0 and not pairs.augment(j):
            pairs.budget = min(pairs.budget, allowance)
    spare = (i for i in ours if i not in pairs.partner)
    source = pairs.source | {j: next(spare) for j in theirs if j not in pairs.source}
    return [expected[source[j]] for j in positions]


def _sort_key(item: Value) -> list[tuple[float, str]]:
    values = flat(
        {key: item[key] for key in sorted(item, key=repr)} if isinstance(item, dict) else item
    )
    # In a row, noise in the first entry must not outrank a real difference in the second.
    numbers = [real(x) if len(values) == 1 else float(f"{real(x) + 1e-7:.5g}") for x in values]
    return [
        (n, "") if n == n else (math.inf, repr(x)) for n, x in zip(numbers, values, strict=True)
    ]


def _numbers_differ(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether no pairing can work: real numbers that can be paired at all can be by sorting."""
    ours, theirs = flat(expected), flat(actual)
    if not all(type(x) in (float, int) and x == x for x in (*ours, *theirs)) or rule.rtol >= 1:
        return False
    return not agree(sorted(ours), sorted(theirs), rule)


class _Pairs:
    def __init__(self, expected: list[Value], actual: list[Value], rule: Rule) -> None:
        self.expected, self.actual, self.rule = expected, actual, rule
        self.partner: dict[int, int] = {}  # from a position in expected to one in actual
        self.source: dict[int, int] = {}  # and back
        self.budget = math.inf  # of comparisons

    def join(self, i: int, j: int) -> None:
        self.partner[i], self.source[j] = j, i

    def augment(self, start: int) -> bool:
        """Find a partner for one entry of actual, moving others to make room."""
        unseen = sorted(range(len(self.expected)), key=self.partner.__contains__)  # free ones first
        reached_by: dict[int, int] = {}
        queue, tried = [start], set()
        for j in queue:
            if (spelling := repr(self.actual[j])) in tried or self.budget <= 0:
                continue
            tried.add(spelling)
            self.budget -= len(unseen)
            for i in unseen:
                if agree(self.expected[i], self.actual[j], self.rule):
                    reached_by[i] = j
                    if i not in self.partner:
                        self.shift(i, reached_by)
                        return True
                    queue.append(self.partner[i])
            unseen = [i for i in unseen if i not in reached_by]
        return False

    def shift(self, i: int | None, reached_by: dict[int, int]) -> None:
        while i is not None:
            freed = self.source.get(reached_by[i])
            self.join(i, reached_by[i])
            i = freed
