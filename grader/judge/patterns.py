"""General diagnoses, for any exercise. Each is given only if it holds in every failing case."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from grader.course.model import Case, Rule, Value
from grader.judge.align import SIGNS, align
from grader.judge.compare import matches
from grader.judge.result import Diagnosis
from grader.judge.values import dot, flat, is_matrix, is_number, mapped, real, shape, transposed
from grader.run.outcome import Outcome


class Trial(NamedTuple):
    case: Case
    outcome: Outcome


Test = Callable[[Value, Value, Rule], bool]  # of expected, actual and the rule
_TESTS: list[tuple[Diagnosis, Test, bool]] = []


def _pattern(label: str, sentence: str, entrywise: bool = False) -> Callable[[Test], Test]:
    """`entrywise` tests need the one right answer, so cases with ties cannot speak to them."""

    def register(test: Test) -> Test:
        _TESTS.append((Diagnosis(label, sentence), test, entrywise))
        return test

    return register


def explain_values(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
    if any(t.outcome.kind != "returned" or t.case.raises for t in failing):
        return None
    if all(trial.outcome.value is None for trial in failing):
        return _no_return(failing, passing)
    if any(trial.case.rule.check for trial in failing):
        return None
    unique = [trial for trial in failing if not trial.case.rule.ties]
    for diagnosis, test, entrywise in (*_TESTS, *_fitted(unique)):
        witnesses = unique if entrywise else failing
        if witnesses and all(_holds(test, trial) for trial in witnesses):
            # An order that is only sometimes reversed is an order that was never sorted.
            if test in (_reversed, _columns_reversed) and not all(_holds(test, t) for t in passing):
                continue
            return diagnosis
    return None


def _holds(test: Test, trial: Trial) -> bool:
    try:
        return test(trial.case.expected, trial.outcome.value, trial.case.rule)
    except (TypeError, ValueError, ArithmeticError, LookupError):  # not that kind of value
        return False


def _no_return(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis:
    if passing:
        sentence = "For some inputs your function ends without a `return`, and so gives None."
        return Diagnosis("did not return on every path", sentence)
    if any(trial.outcome.printed for trial in failing if not trial.case.hidden):
        sentence = "Your function prints but gives back None: it must `return` its answer."
        return Diagnosis("printed instead of returning", sentence)
    sentence = "Your function gives back None: check that it ends by returning its answer."
    return Diagnosis("returned nothing", sentence)


@_pattern(
    "transposed the answer", "Your values are right, but transposed: rows and columns are swapped."
)
def _transposed(expected: Value, actual: Value, rule: Rule) -> bool:
    return is_matrix(actual) and matches(expected, transposed(actual), rule)


def _poured(values: Value, like: Value) -> Value:
    """The values, in order, in the structure of another."""
    source = iter(flat(values))
    fits = len(flat(values)) == len(flat(like)) and all(map(is_number, flat(like)))
    return mapped(lambda _: next(source), like) if fits else None


@_pattern(
    "lost a dimension",
    "Your values are right, but a dimension has been squeezed or flattened away; keep it even when its length is 1.",
)
def _squeezed(expected: Value, actual: Value, rule: Rule) -> bool:
    fewer = len(shape(actual)) < len(shape(expected))  # type: ignore[arg-type]
    return fewer and _misshapen(expected, actual, rule)


@_pattern("added a dimension", "Your values are right, but they are nested in an extra dimension.")
def _wrapped(expected: Value, actual: Value, rule: Rule) -> bool:
    more = len(shape(actual)) > len(shape(expected))  # type: ignore[arg-type]
    return more and _misshapen(expected, actual, rule)


@_pattern(
    "misshaped the answer", "Your values are right, but they are arranged in the wrong shape."
)
def _misshapen(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, _poured(actual, expected), rule)


@_pattern(
    "returned more than the answer",
    "You return several things together, and one of them is the right answer: return only that one.",
)
def _bundled(expected: Value, actual: Value, rule: Rule) -> bool:
    parts = list(actual.values()) if isinstance(actual, dict) else actual
    return 1 < len(parts) < 9 and any(matches(expected, part, rule) for part in parts)


def _cut(value: Value, like: Value) -> Value:
    if isinstance(value, list) and isinstance(like, list):
        return [_cut(item, other) for item, other in zip(value, like, strict=False)]
    return value


@_pattern(
    "returned too many entries",
    "Your answer starts right but has too many entries: check how many are asked for.",
)
def _too_many(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, _cut(actual, expected), rule)


@_pattern(
    "returned too few entries",
    "Your answer is right as far as it goes but has too few entries: check where your slice or loop stops.",
)
def _too_few(expected: Value, actual: Value, rule: Rule) -> bool:
    if len(flat(actual)) >= len(flat(expected)):
        return False
    # With ties, the shape is all that can be confirmed.
    return bool(rule.ties) or matches(_cut(expected, actual), actual, rule)


@_pattern("reversed the order", "Your entries are right, but in reverse order.")
def _reversed(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, actual[::-1], rule)


@_pattern("reversed the columns", "Your columns are right, but in reverse order.")
def _columns_reversed(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, [row[::-1] for row in actual], rule)


@_pattern("got the order wrong", "Your entries are right, but not in the order asked for.", True)
def _permuted(expected: Value, actual: Value, rule: Rule) -> bool:
    # Any two lists of labels or flags are likely to be rearrangements of each other.
    measured = any(type(leaf) is float for leaf in flat(expected)) or len(
        set(flat(expected))
    ) == len(flat(expected))
    return measured and matches(expected, actual, rule._replace(up_to="order", parts={}))


@_pattern(
    "got the order of columns wrong",
    "Your columns are right, but not in the order asked for.",
    True,
)
def _columns_permuted(expected: Value, actual: Value, rule: Rule) -> bool:
    theirs = transposed(actual)
    if shape(expected) != shape(actual) or len(theirs) > 50:
        return False
    ours = transposed(expected)
    return all(any(matches(column, other, rule) for other in theirs) for column in ours)


@_pattern(
    "returned a running total",
    "You return a running (cumulative) total, where each entry should stand alone.",
)
def _cumulative(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(list(accumulate(expected)), actual, rule)


@_pattern(
    "negated the answer", "Your answer is the right one negated: every sign is reversed.", True
)
def _negated(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(mapped(lambda x: -x, expected), actual, rule)


@_pattern(
    "took absolute values",
    "You return absolute values, but the signs of the entries are part of the answer.",
    True,
)
def _absolute(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(mapped(abs, expected), actual, rule._replace(up_to=None))


@_pattern(
    "flipped single signs",
    "Your magnitudes are right, but single entries have their sign flipped; a vector may only be negated as a whole.",
    True,
)
def _signs_inside(expected: Value, actual: Value, rule: Rule) -> bool:
    return rule.up_to in SIGNS and _signs(expected, actual, rule)


@_pattern("got signs wrong", "Your magnitudes are right, but some signs are not.", True)
def _signs(expected: Value, actual: Value, rule: Rule) -> bool:
    return _absolute(expected, mapped(abs, actual), rule)


@_pattern(
    "returned text",
    "Your values are right, but they are text: return numbers, not formatted strings.",
)
def _text(expected: Value, actual: Value, rule: Rule) -> bool:
    numbers = [float(leaf) for leaf in flat(actual)]
    texts = all(isinstance(leaf, str) for leaf in flat(actual))
    return texts and matches(expected, _poured(numbers, expected), rule._replace(atol=0.0051))


def _fitted(failing: Sequence[Trial]) -> Iterator[tuple[Diagnosis, Test, bool]]:
    """Patterns with a constant, which is fitted on visible cases alone since it is quoted."""
    pairs = [
        (real(ours), real(theirs))
        for case, outcome in failing[:10]
        if not case.hidden and shape(case.expected) == shape(outcome.value)
        for ours, theirs in zip(
            flat(align(case.expected, outcome.value, case.rule))[:100],
            flat(outcome.value),
            strict=False,
        )
    ]
    pairs = [(ours, theirs) for ours, theirs in pairs if ours and math.isfinite(ours + theirs)]
    if len({f"{abs(ours):.3g}" for ours, _ in pairs}) < 2:  # a constant can be fitted to anything
        return
    fitted = median_low(theirs / ours for ours, theirs in pairs)
    for factor in (float(f"{fitted:.3g}"), fitted):
        if factor and abs(factor - 1) > 0.005:
            yield _scaled(factor)
    shift = median_low(theirs - ours for ours, theirs in pairs)
    if abs(shift) >= 0.01 and len(pairs) > 2:
        sentence = f"Every value is off by the same amount, {shift:.4g}."
        yield Diagnosis("were off by a constant", sentence), _after(lambda x: x + shift), True
    sentence = "Your values are the squares of the right ones: a square root is missing."
    yield Diagnosis("left out a square root", sentence), _after(lambda x: x * x), True
    sentence = "Your values are the square roots of the right ones."
    yield Diagnosis("took a square root too many", sentence), _after(math.sqrt), True
    sentence = "Your vectors point the right way, but they are not of unit length."
    yield Diagnosis("did not scale to unit length", sentence), _not_unit, False
    if any(len(flat(trial.case.expected)) > 1 for trial in failing):
        sentence = (
            "Your values are in the right proportions, but are not divided by the right total."
        )
        yield Diagnosis("did not normalize", sentence), _not_normalized, True


def _after(change: Callable[[Value], Value]) -> Test:
    return lambda expected, actual, rule: matches(mapped(change, expected), actual, rule)


def _scaled(factor: float) -> tuple[Diagnosis, Test, bool]:
    def test(expected: Value, actual: Value, rule: Rule) -> bool:
        wider = rule._replace(atol=rule.atol * max(1, abs(factor)), decimals=None)
        return _after(lambda x: x * factor)(expected, actual, wider)

    if factor == 100:
        sentence = "Your values are 100 times too large: return fractions, not percentages."
        return Diagnosis("returned percentages", sentence), test, True
    sentence = f"Every value is {factor:.4g} times the right one: look for a stray constant factor."
    return Diagnosis("scaled the answer by a constant", sentence), test, True


def _not_unit(expected: Value, actual: Value, rule: Rule) -> bool:
    by_column = is_matrix(expected) and rule.up_to != "row_sign"
    ours, theirs = (
        transposed(value) if by_column else value if is_matrix(value) else [value]
        for value in (expected, actual)
    )
    if any(abs(dot(vector, vector) - 1) > 1e-3 for vector in ours):
        return False
    lengths = [math.sqrt(dot(vector, vector)) for vector in theirs]
    units = [[x / length for x in vector] for vector, length in zip(theirs, lengths, strict=True)]
    repaired = transposed(units) if by_column else units if is_matrix(expected) else units[0]
    # Rounding a short vector costs it more of its direction.
    wider = rule._replace(atol=min(0.01, 3 * rule.atol / min(1, *lengths)), decimals=None)
    return matches(expected, repaired, wider)


def _not_normalized(expected: Value, actual: Value, rule: Rule) -> bool:
    rows = zip(expected, actual, strict=True) if is_matrix(expected) else [(expected, actual)]
    for ours, theirs in rows:
        factor = sum(ours) / sum(theirs)
        are_shares = min(ours) > -1e-9 and sum(ours) < 1 + 1e-9
        if not (are_shares and matches(ours, [x * factor for x in theirs], rule)):
            return False
    return True
