"""Entry-by-entry comparison, with no equivalences."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.course.model import Rule, Value
from grader.judge.values import Path, close, entries, is_rounded


class Difference(NamedTuple):
    kind: Literal["shape", "value", "rounding"]
    path: Path
    expected: Value
    actual: Value


def same_outline(expected: Value, actual: Value) -> bool:
    if type(expected) is list:
        return type(actual) is list and len(expected) == len(actual)
    if type(expected) is dict:
        return type(actual) is dict and expected.keys() == actual.keys()
    return type(actual) not in (list, dict)


def differences(
    expected: Value, actual: Value, rule: Rule, path: Path = ()
) -> Iterator[Difference]:
    if not same_outline(expected, actual):
        yield Difference("shape", path, expected, actual)
    elif type(expected) in (list, dict):
        for key, item in entries(expected):
            theirs, inner = actual[key], rule.of_part(key) if rule.parts else rule
            # A generator for each entry that is right would cost more than the comparison.
            if type(item) in (list, dict) or _fault(item, theirs, inner):
                yield from differences(item, theirs, inner, (*path, key))
    elif kind := _fault(expected, actual, rule):
        yield Difference(kind, path, expected, actual)


def _fault(expected: Value, actual: Value, rule: Rule) -> Literal["value", "rounding"] | None:
    if not close(expected, actual, rule):
        return "value"
    return None if rule.decimals is None or is_rounded(actual, rule.decimals) else "rounding"


def agree(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether the values are within tolerance, rounded or not."""
    return all(found.kind == "rounding" for found in differences(expected, actual, rule))
