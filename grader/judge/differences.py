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
    if isinstance(expected, dict):
        return isinstance(actual, dict) and expected.keys() == actual.keys()
    if isinstance(expected, list):
        return isinstance(actual, list) and len(expected) == len(actual)
    return not isinstance(actual, list | dict)


def differences(
    expected: Value, actual: Value, rule: Rule, path: Path = ()
) -> Iterator[Difference]:
    if not same_outline(expected, actual):
        yield Difference("shape", path, expected, actual)
    elif isinstance(expected, list | dict):
        for key, item in entries(expected):
            inner = rule.of_part(key) if rule.parts else rule
            yield from differences(item, actual[key], inner, (*path, key))
    elif not close(expected, actual, rule):
        yield Difference("value", path, expected, actual)
    elif rule.decimals is not None and not is_rounded(actual, rule.decimals):
        yield Difference("rounding", path, expected, actual)


def agree(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether the values are within tolerance, rounded or not."""
    return all(found.kind == "rounding" for found in differences(expected, actual, rule))
