"""Whether an answer is right, and if not, where it is wrong."""

from itertools import islice

from grader.judge.align import align
from grader.judge.differences import differences, same_outline
from grader.judge.formatting import describe, digits_to_tell, format_path, format_value
from grader.judge.forms import comparable
from grader.judge.values import entries, is_large, is_number, mapped, shape
from grader.model.exercise import Case, Rule
from grader.model.outcome import Outcome
from grader.model.result import Difference, Mismatch
from grader.model.values import Table, Value

MAX_DIFFERENCES = 1000  # that are kept, for each part of an answer


def matches(expected: Value, actual: Value, rule: Rule) -> bool:
    expected, actual = comparable(expected, actual, rule)
    return next(differences(align(expected, actual, rule), actual, rule), None) is None


def compare(case: Case, outcome: Outcome) -> Mismatch | None:
    rule = case.rule
    if rule.check and outcome.checked is True:
        return None
    expected, actual = comparable(case.expected, outcome.value, rule)
    if rule.check:
        return Mismatch(str(outcome.checked) or "the answer is not valid", expected, actual)
    expected = align(expected, actual, rule)
    if not (found := _first_differences(expected, actual, rule)):
        return None
    message = _message(found, expected, actual, rule)
    if type(case.expected) is Table and not same_outline(expected, actual):
        message = message.replace("a dict with keys", "a table with labels")
    return Mismatch(message, expected, actual, found, _share(expected, actual, rule))


def is_record(value: Value, rule: Rule) -> bool:
    """Whether it has parts that mean different things, as opposed to entries."""
    if type(value) is dict:
        return bool(rule.parts) or any(shape(part) != () for part in islice(value.values(), 50))
    return type(value) is list and (bool(rule.parts) or (len(value) < 20 and shape(value) is None))


def _first_differences(expected: Value, actual: Value, rule: Rule) -> tuple[Difference, ...]:
    found = tuple(islice(differences(expected, actual, rule), MAX_DIFFERENCES))
    if len(found) < MAX_DIFFERENCES or not is_record(expected, rule) or len(expected) > 50:
        return found
    parts = (
        differences(part, actual[key], rule.of_part(key), (key,)) for key, part in entries(expected)
    )
    return tuple(each for part in parts for each in islice(part, MAX_DIFFERENCES))


def _share(expected: Value, actual: Value, rule: Rule) -> float:
    """The weight of the right parts, out of all. With no weight named, it is all or nothing."""
    if not (_has_weights(rule) and same_outline(expected, actual)):
        return float(next(differences(expected, actual, rule), None) is None)
    earned = total = 0.0
    for key, part in entries(expected):
        if not (inner := rule.of_part(key)).ignore:
            weight = 1 if inner.weight is None else inner.weight
            earned += weight * _share(part, actual[key], inner)
            total += weight
    return earned / total if total else 0


def _has_weights(rule: Rule) -> bool:
    return any(part.weight is not None or _has_weights(part) for part in rule.parts.values())


def rounded(value: Value, rule: Rule) -> Value:
    """An unrounded answer, in comparable form, as a right submission would give it."""
    if rule.parts and isinstance(value, list | dict):
        parts = {key: rounded(item, rule.of_part(key)) for key, item in entries(value)}
        return parts if isinstance(value, dict) else list(parts.values())
    if (decimals := rule.decimals) is None:
        return value
    if is_large(value):
        return value.round(decimals)
    return mapped(lambda x: round(x, decimals) + 0.0 if type(x) is float else x, value)


def _message(found: tuple[Difference, ...], expected: Value, actual: Value, rule: Rule) -> str:
    first = min(found, key=lambda difference: ("shape", "value", "rounding").index(difference.kind))
    if actual is None:
        return "returned None"
    path, subject = first.path, "returned"
    while path and is_record(expected, rule):
        key, path = path[0], path[1:]
        expected, actual, rule = expected[key], actual[key], rule.of_part(key)
        subject = f"part {format_path(first.path[: len(first.path) - len(path)])} is"
    shapes = shape(expected), shape(actual)
    if first.kind == "shape" and all(shapes) and shapes[0] != shapes[1]:
        return f"{subject} {describe(actual)}, expected {describe(expected)}"
    if path:
        subject = f"entry {format_path(first.path)} is"
    if first.kind == "shape" or not (is_number(first.actual) and is_number(first.expected)):
        return f"{subject} {describe(first.actual)}, expected {describe(first.expected)}"
    if first.kind == "rounding":
        return f"not rounded to {rule.decimals} decimals"
    wanted = rounded(first.expected, rule)
    digits = digits_to_tell(wanted, first.actual)
    return (
        f"{subject} {format_value(first.actual, digits)}, expected {format_value(wanted, digits)}"
    )
