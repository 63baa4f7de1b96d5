"""General diagnoses, for any exercise. Each is given only if it holds in every failing case."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from grader.diagnose.trials import Trial
from grader.judge.align import SIGNS, align
from grader.judge.compare import matches
from grader.judge.values import dot, flat, is_matrix, is_number, mapped, real, shape, transposed
from grader.model.exercise import Rule
from grader.model.result import Diagnosis
from grader.model.values import Value

Test = Callable[[Value, Value, Rule], bool]  # of expected, actual and the rule


class _Pattern(NamedTuple):
    test: Test
    label: str
    sentence: str
    # It claims a habit, so it must hold where the submission passes too: an order that is only
    # sometimes reversed was never sorted, and a factor that is only sometimes there is no constant.
    always: bool = False
    # It needs the one right answer, so cases with ties cannot speak to it.
    entrywise: bool = True


def explain_values(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
    if any(t.outcome.kind != "returned" or t.case.raises or t.case.rule.check for t in failing):
        return None
    if all(trial.outcome.value in ([], [[]]) for trial in failing):  # it would fit several patterns
        return None
    passing = [t for t in passing if not (t.case.raises or t.case.rule.check or t.case.rule.ties)]
    unique = [trial for trial in failing if not trial.case.rule.ties]
    for test, label, sentence, always, entrywise in (*_PATTERNS, *_fitted(unique)):
        witnesses = unique if entrywise else failing
        if witnesses and all(_holds(test, t) for t in (*witnesses, *(passing if always else ()))):
            return Diagnosis(label, sentence)
    return None


def _holds(test: Test, trial: Trial) -> bool:
    try:
        return test(trial.case.expected, trial.outcome.value, trial.case.rule)
    except (TypeError, ValueError, ArithmeticError, LookupError):  # not that kind of value
        return False


def _after(change: Callable[[Value], Value]) -> Test:
    """The answer is the right one, with this done to each number."""
    return lambda expected, actual, rule: matches(mapped(change, expected), actual, rule)


def _undone_by(repair: Callable[[Value], Value]) -> Test:
    return lambda expected, actual, rule: matches(expected, repair(actual), rule)


def _shaped_like(values: Value, like: Value) -> Value:
    """The values, in order, in the structure of another."""
    source = iter(flat(values))
    # Only arrays have a shape to get wrong: a dict or a ragged tuple has parts.
    is_array = shape(like) is not None and dict not in (type(like), type(values))
    if not is_array or len(flat(values)) != len(flat(like)) or not all(map(is_number, flat(like))):
        raise ValueError
    return mapped(lambda _: next(source), like)


def _misshapen(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, _shaped_like(actual, expected), rule)


def _depth(value: Value) -> int:
    return 1 + _depth(value[0]) if isinstance(value, list) else 0


def _squeezed(expected: Value, actual: Value, rule: Rule) -> bool:
    return _depth(actual) < _depth(expected) and _misshapen(expected, actual, rule)


def _wrapped(expected: Value, actual: Value, rule: Rule) -> bool:
    return _depth(actual) > _depth(expected) and _misshapen(expected, actual, rule)


def _bundled(expected: Value, actual: Value, rule: Rule) -> bool:
    parts = list(actual.values()) if isinstance(actual, dict) else actual
    return 1 < len(parts) < 9 and any(matches(expected, part, rule) for part in parts)


def cut(value: Value, like: Value) -> Value:
    if isinstance(value, list) and isinstance(like, list):
        return [cut(item, other) for item, other in zip(value, like, strict=False)]
    return value


def _too_many(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, cut(actual, expected), rule)


def _too_few(expected: Value, actual: Value, rule: Rule) -> bool:
    shorter = len(flat(actual)) < len(flat(expected))
    return shorter and matches(cut(expected, actual), actual, rule)


def _reshaped(expected: Value, actual: Value, rule: Rule) -> bool:
    return matches(expected, transposed(_shaped_like(actual, transposed(expected))), rule)


def _permuted(expected: Value, actual: Value, rule: Rule) -> bool:
    # Any two lists of labels or flags are likely to be rearrangements of each other.
    wanted = flat(expected)
    telling = any(type(leaf) is float for leaf in wanted) or len(set(wanted)) == len(wanted)
    return telling and matches(expected, actual, rule._replace(up_to="order", parts={}))


def _columns_permuted(expected: Value, actual: Value, rule: Rule) -> bool:
    if not is_matrix(actual) or shape(expected) != shape(actual) or len(actual[0]) > 50:
        return False
    given = transposed(actual)
    for column in transposed(expected):
        given.pop([matches(column, other, rule) for other in given].index(True))
    return True


def _cumulative(expected: Value, actual: Value, rule: Rule) -> bool:
    return all(map(is_number, expected)) and matches(list(accumulate(expected)), actual, rule)


def _signs(expected: Value, actual: Value, rule: Rule) -> bool:
    return _after(abs)(expected, mapped(abs, actual), rule)


def _absolute(expected: Value, actual: Value, rule: Rule) -> bool:
    return min(map(real, flat(actual))) >= 0 and _signs(expected, actual, rule)


def _signs_inside(expected: Value, actual: Value, rule: Rule) -> bool:
    return rule.up_to in SIGNS and not rule.parts and _signs(expected, actual, rule)


def _text(expected: Value, actual: Value, rule: Rule) -> bool:
    numbers = [float(leaf) for leaf in flat(actual)]
    texts = all(isinstance(leaf, str) for leaf in flat(actual))
    return texts and matches(expected, _shaped_like(numbers, expected), rule._replace(atol=0.0051))


def _not_unit(expected: Value, actual: Value, rule: Rule) -> bool:
    by_column = is_matrix(expected) and rule.up_to != "row_sign"
    wanted, given = (
        transposed(value) if by_column else value if is_matrix(value) else [value]
        for value in (expected, actual)
    )
    lengths = [math.sqrt(dot(vector, vector)) for vector in given]
    if any(abs(dot(v, v) - 1) > 1e-3 for v in wanted) or all(abs(n - 1) < 1e-3 for n in lengths):
        return False
    units = [[x / length for x in vector] for vector, length in zip(given, lengths, strict=True)]
    repaired = transposed(units) if by_column else units if is_matrix(expected) else units[0]
    # Rounding a short vector costs it more of its direction.
    wider = rule._replace(atol=min(0.01, 3 * rule.atol / min(1, *lengths)), decimals=None)
    return matches(expected, repaired, wider)


def _not_normalized(expected: Value, actual: Value, rule: Rule) -> bool:
    rows = zip(expected, actual, strict=True) if is_matrix(expected) else [(expected, actual)]
    return all(
        min(wanted) > -1e-9
        and sum(wanted) < 1 + 1e-9
        and matches(wanted, _times(sum(wanted) / sum(given), given), rule)
        for wanted, given in rows
    )


def _times(factor: float, vector: list[float]) -> list[float]:
    return [factor * x for x in vector]


_PATTERNS = (
    _Pattern(
        _undone_by(transposed),
        "transposed the answer",
        "Your values are right, but transposed: rows and columns are swapped.",
        entrywise=False,
    ),
    _Pattern(
        _squeezed,
        "lost a dimension",
        "Your values are right, but a dimension was squeezed or flattened away; keep it even when "
        "its length is 1.",
        entrywise=False,
    ),
    _Pattern(
        _wrapped,
        "added a dimension",
        "Your values are right, but nested in an extra dimension.",
        entrywise=False,
    ),
    _Pattern(
        _misshapen,
        "misshaped the answer",
        "Your values are right, but arranged in the wrong shape.",
        entrywise=False,
    ),
    _Pattern(
        _bundled,
        "returned more than the answer",
        "You return several things, and one of them is the right answer: return only that one.",
        entrywise=False,
    ),
    _Pattern(
        _too_many,
        "returned too many entries",
        "Your answer starts right but has too many entries: check how many are asked for.",
        entrywise=False,
    ),
    _Pattern(
        _too_few,
        "returned too few entries",
        "Your answer is right as far as it goes, but has too few entries: some are dropped.",
    ),
    _Pattern(
        _undone_by(lambda value: value[::-1]),
        "reversed the order",
        "Your entries are right, but in reverse order.",
        always=True,
    ),
    _Pattern(
        _undone_by(lambda rows: [row[::-1] for row in rows]),
        "reversed the columns",
        "Your columns are right, but in reverse order.",
        always=True,
    ),
    _Pattern(
        _reshaped,
        "reshaped instead of transposing",
        "Your entries are right but scrambled, as when `reshape` is used in place of a transpose.",
        always=True,
    ),
    _Pattern(_permuted, "got the order wrong", "Your entries are right, but in the wrong order."),
    _Pattern(
        _columns_permuted,
        "got the order of columns wrong",
        "Your columns are right, but in the wrong order.",
    ),
    _Pattern(
        _cumulative,
        "returned a running total",
        "You return a running (cumulative) total, where each entry should stand alone.",
        always=True,
    ),
    _Pattern(
        _after(lambda x: -x),
        "negated the answer",
        "Your answer is the right one negated: every sign is reversed.",
        always=True,
    ),
    _Pattern(
        _absolute,
        "took absolute values",
        "You return absolute values, but the signs of the entries are part of the answer.",
        always=True,
    ),
    _Pattern(
        _signs_inside,
        "flipped single signs",
        "Your magnitudes are right, but single entries have their sign flipped; a vector may only "
        "be negated as a whole.",
    ),
    _Pattern(_signs, "got signs wrong", "Your magnitudes are right, but some signs are not."),
    _Pattern(
        _text,
        "returned text",
        "Your values are right, but they are text: return numbers, not formatted strings.",
    ),
    _Pattern(
        _after(lambda x: x * x),
        "left out a square root",
        "Your values are the squares of the right ones.",
        always=True,
    ),
    _Pattern(
        _after(math.sqrt),
        "took a square root too many",
        "Your values are the square roots of the right ones.",
        always=True,
    ),
)


def _fitted(failing: Sequence[Trial]) -> Iterator[_Pattern]:
    """Patterns with a free number. It is fitted on visible cases alone, since it may be quoted."""
    pairs = [
        (real(wanted), real(given))
        for case, outcome in failing[:10]
        if not case.hidden and shape(case.expected) == shape(outcome.value)
        for wanted, given in zip(
            flat(align(case.expected, outcome.value, case.rule))[:100],
            flat(outcome.value),
            strict=False,
        )
    ]
    pairs = [(wanted, given) for wanted, given in pairs if math.isfinite(wanted + given)]
    if len({f"{abs(wanted):.3g}" for wanted, _ in pairs if wanted}) < 2:  # anything would fit
        return
    wanted, given = max(pairs, key=lambda pair: abs(pair[0]))
    for factor in (float(f"{given / wanted:.3g}"), given / wanted):
        if 0.005 < abs(factor - 1) < math.inf and factor:
            yield _scaled(factor)
    if abs(shift := given - wanted) >= 0.01 and len(pairs) > 2:
        sentence = f"Every value is off by the same amount, {shift:.4g}."
        yield _Pattern(_after(lambda x: x + shift), "were off by a constant", sentence, always=True)
    sentence = "Your vectors point the right way, but they are not of unit length."
    yield _Pattern(_not_unit, "did not scale to unit length", sentence)
    if any(sum(abs(real(x)) > 1e-6 for x in flat(t.case.expected)) > 1 for t in failing):
        sentence = "Your values are in the right proportions, but not divided by the right total."
        yield _Pattern(_not_normalized, "did not normalize", sentence)


def _scaled(factor: float) -> _Pattern:
    def test(expected: Value, actual: Value, rule: Rule) -> bool:
        wider = rule._replace(atol=2 * rule.atol * max(1, abs(factor)), decimals=None)
        return _after(lambda x: x * factor)(expected, actual, wider)

    if factor == 100:
        sentence = "Your values are 100 times too large: return fractions, not percentages."
        return _Pattern(test, "returned percentages", sentence, always=True)
    sentence = f"Every value is {factor:.4g} times the right one: look for a stray constant factor."
    return _Pattern(test, "scaled the answer by a constant", sentence, always=True)
