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
_MAX_KEYS = 50  # of a dict, that are looked into as parts
_MAX_UNEVEN_PARTS = 19  # a longer ragged list is data, and no record
_BY_IMPORTANCE = "shape", "value", "rounding"


def matches(expected: Value, actual: Value, rule: Rule) -> bool:
    expected, actual = comparable(expected, actual, rule)
    return next(differences(align(expected, actual, rule), actual, rule), None) is None


def compare(case: Case, outcome: Outcome) -> Mismatch | None:
    rule = case.rule
    if rule.check and outcome.checked is True:
        return None
    expected, actual = comparable(case.expected, outcome.value, rule)
    if rule.check:
        message = str(outcome.checked) or "the answer is not valid"
        return Mismatch(message=message, expected=expected, actual=actual)
    expected = align(expected, actual, rule)
    if not (found := _first_differences(expected, actual, rule)):
        return None
    first = min(found, key=lambda difference: _BY_IMPORTANCE.index(difference.kind))
    is_table = type(case.expected) is Table and not first.path
    return Mismatch(
        message=_message(first, expected, actual, rule, is_table),
        expected=expected,
        actual=actual,
        differences=found,
        share=_share(expected, actual, rule),
    )


def is_record(value: Value, rule: Rule) -> bool:
    """Whether it has parts that mean different things, as opposed to entries."""
    if type(value) is dict:
        items = islice(value.values(), _MAX_KEYS)
        return bool(rule.parts) or any(shape(item) != () for item in items)
    if type(value) is list:
        return bool(rule.parts) or (len(value) <= _MAX_UNEVEN_PARTS and shape(value) is None)
    return False


def _first_differences(expected: Value, actual: Value, rule: Rule) -> tuple[Difference, ...]:
    """Each part of a record has its own quota, or a large wrong one would hide the later ones."""
    found = tuple(islice(differences(expected, actual, rule), MAX_DIFFERENCES))
    if len(found) < MAX_DIFFERENCES or not is_record(expected, rule) or len(expected) > _MAX_KEYS:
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


def _message(first: Difference, expected: Value, actual: Value, rule: Rule, is_table: bool) -> str:
    if actual is None:
        return "returned None"
    depth = 0  # how much of the path names a part. The rest names an entry of that part
    while depth < len(first.path) and is_record(expected, rule):
        key = first.path[depth]
        expected, actual, rule = expected[key], actual[key], rule.of_part(key)
        depth += 1
    subject = f"part {format_path(first.path[:depth])} is" if depth else "returned"
    shapes = shape(expected), shape(actual)
    if first.kind == "shape" and all(shapes) and shapes[0] != shapes[1]:
        return f"{subject} {describe(actual)}, expected {describe(expected)}"
    if depth < len(first.path):
        subject = f"entry {format_path(first.path)} is"
    return _entry_message(subject, first, rule, is_table)


def _entry_message(subject: str, difference: Difference, rule: Rule, is_table: bool) -> str:
    expected, actual = difference.expected, difference.actual
    if difference.kind == "shape" or not (is_number(actual) and is_number(expected)):
        return f"{subject} {describe(actual, is_table)}, expected {describe(expected, is_table)}"
    if difference.kind == "rounding":
        return f"not rounded to {rule.decimals} decimals"
    expected = rounded(expected, rule)
    digits = digits_to_tell(expected, actual)
    return f"{subject} {format_value(actual, digits)}, expected {format_value(expected, digits)}"
