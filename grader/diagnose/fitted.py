"""Patterns with a free number, such as a factor. The entry that it is fitted to is no clue."""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from grader.diagnose import chance
from grader.diagnose.arithmetic import NEAR, after
from grader.diagnose.pattern import Pattern
from grader.diagnose.trials import Evidence, Trial
from grader.judge.compare import matches
from grader.judge.values import dot, is_matrix, real, shape, transposed
from grader.model.values import Value

Vectors = list[list[float]]
_NEARLY_ONE = 1e-3  # how far rounding may take a length or a total from 1
_MAX_TRIALS = 10  # that a number is fitted on


class _CountFactor(NamedTuple):
    of: Callable[[int], float]
    words: str
    label: str = "mixed n and n - 1"
    advice: str = "check the divisor."


_COUNT_FACTORS = (
    _CountFactor(
        float, "n", label="did not divide by the count", advice="a division by n is missing."
    ),
    _CountFactor(
        lambda n: 1 / n,
        "1 / n",
        label="divided by the count",
        advice="you divide by n once too often.",
    ),
    _CountFactor(lambda n: n / (n - 1), "n / (n - 1)"),
    _CountFactor(lambda n: (n - 1) / n, "(n - 1) / n"),
    _CountFactor(lambda n: math.sqrt(n / (n - 1)), "sqrt(n / (n - 1))"),
    _CountFactor(lambda n: math.sqrt((n - 1) / n), "sqrt((n - 1) / n)"),
)


def patterns(evidence: Evidence) -> Iterator[Pattern]:
    yield from _constants(evidence)
    yield from _counts(evidence)
    yield Pattern(
        _not_unit,
        "did not scale to unit length",
        "Your vectors point the right way, but they are not of unit length.",
        clues=lambda trial: _beside_the_largest(_directions(trial.expected, trial)),
    )
    if any(map(_sums_to_one, evidence.trials)):
        yield Pattern(
            _not_normalized,
            "did not normalize",
            "Your values are in the right proportions, but not divided by the right total.",
            clues=lambda trial: _beside_the_largest(_rows(trial.expected)),
        )


def _constants(evidence: Evidence) -> Iterator[Pattern]:
    """Fitted on visible cases alone, since the number is quoted."""
    visible = (t for t in evidence.failing if not (t.case.hidden or t.rule.ties))
    pairs = [
        (real(expected), real(actual))
        for trial in islice(visible, _MAX_TRIALS)
        if trial.extent != "unread" and shape(trial.expected) == shape(trial.actual)
        for expected, actual in chance.changed_pairs(trial)[: chance.MAX_CLUES]
    ]
    pairs = [pair for pair in pairs if math.isfinite(sum(pair))]
    # Rounding has done least to the largest.
    expected, actual = max(pairs, key=lambda pair: abs(pair[0]), default=(0, 0))
    if not expected:
        return

    def clues(trial: Trial) -> list[Value]:
        others = (real(x) for x, _ in chance.changed_pairs(trial))
        return [x for x in others if not math.isclose(abs(x), abs(expected), rel_tol=1e-3)]

    for factor in (float(f"{actual / expected:.3g}"), actual / expected):  # 2 before 1.9998
        if factor and NEAR < abs(factor - 1) < math.inf:
            yield _scaled(factor)._replace(clues=clues)
    if abs(shift := actual - expected) >= 0.01:
        yield Pattern(
            after(lambda x: x + shift),
            "were off by a constant",
            f"Every value is off by the same amount, {shift:.4g}.",
            is_habit=True,
            allows_samples=True,
            clues=clues,
        )


def _is_scaled(trial: Trial, factor: float) -> bool:
    atol = 2 * trial.rule.atol * max(1, abs(factor))  # both may be rounded
    case = trial.case._replace(rule=trial.rule._replace(atol=atol, decimals=None))
    return after(lambda x: x * factor)(trial._replace(case=case))


def _scaled(factor: float) -> Pattern:
    label = "scaled the answer by a constant"
    sentence = f"Every value is {factor:.4g} times the right one: check each factor and divisor."
    if factor == 100:
        label = "returned percentages"
        sentence = "Your values are 100 times too large: return fractions, not percentages."
    return Pattern(
        lambda trial: _is_scaled(trial, factor), label, sentence, is_habit=True, allows_samples=True
    )


def _counts(evidence: Evidence) -> Iterator[Pattern]:
    """Factors that follow the length of an input, which takes inputs of several lengths to see."""
    for name in evidence.failing[0].case.input:
        shapes = {shape(t.case.input.get(name)) or () for t in evidence.failing[:_MAX_TRIALS]}
        if () not in shapes and len({each[0] for each in shapes}) > 1:
            yield from (_by_count(name, factor) for factor in _COUNT_FACTORS)


def _by_count(name: str, factor: _CountFactor) -> Pattern:
    return Pattern(
        lambda trial: _is_scaled(trial, factor.of((shape(trial.case.input[name]) or ())[0])),
        factor.label,
        f"Every value is {factor.words} times the right one, where n is the length of `{name}`: "
        f"{factor.advice}",
        allows_samples=True,
    )


def _rows(value: Value) -> Vectors:
    return value if is_matrix(value) else [value]


def _by_column(trial: Trial) -> bool:
    return is_matrix(trial.expected) and trial.rule.up_to != "row_sign"


def _directions(value: Value, trial: Trial) -> Vectors:
    return transposed(value) if _by_column(trial) else _rows(value)


def _beside_the_largest(vectors: Vectors) -> list[Value]:
    """Each vector has a factor of its own, which can always make its largest entry fit."""
    clues = []
    for vector in vectors[: chance.MAX_CLUES]:
        largest = max(map(abs, vector), default=0)
        clues += [x for x in vector if 0 < abs(x) < 0.999 * largest]
    return clues


def _not_unit(trial: Trial) -> bool:
    expected, actual = _directions(trial.expected, trial), _directions(trial.actual, trial)
    if any(type(v) is not list or abs(dot(v, v) - 1) > _NEARLY_ONE for v in expected):
        return False
    lengths = [math.sqrt(dot(vector, vector)) for vector in actual]
    if all(abs(length - 1) < _NEARLY_ONE for length in lengths):
        return False
    units = [[x / length for x in vector] for vector, length in zip(actual, lengths, strict=True)]
    repaired: Value = transposed(units) if _by_column(trial) else units
    if not is_matrix(trial.expected):
        [repaired] = units
    # Rounding a short vector costs it more of its direction.
    atol = min(0.01, 3 * trial.rule.atol / min(1, *lengths))
    return matches(trial.expected, repaired, trial.rule._replace(atol=atol, decimals=None))


def _sums_to_one(trial: Trial) -> bool:
    if trial.extent != "whole" or type(trial.expected) is not list:
        return False
    return all(abs(sum(map(real, row)) - 1) < _NEARLY_ONE for row in _rows(trial.expected))


def _not_normalized(trial: Trial) -> bool:
    return all(
        min(expected) > -1e-9
        and sum(expected) < 1 + _NEARLY_ONE
        and matches(expected, [x * sum(expected) / sum(actual) for x in actual], trial.rule)
        for expected, actual in zip(_rows(trial.expected), _rows(trial.actual), strict=True)
    )
