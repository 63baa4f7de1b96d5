"""Entry-by-entry comparison, with no equivalences."""

from collections.abc import Iterator
from typing import Literal

from grader.judge.values import close, entries, is_large, is_rounded
from grader.model.exercise import Rule
from grader.model.result import Difference
from grader.model.values import Array, Path, Value


def same_outline(expected: Value, actual: Value) -> bool:
    """Whether the outermost levels match: lists of one length, the same keys, or no containers.

    forms.py leaves an Array only where its shape is wrong, so one never matches.
    """
    if type(expected) is list:
        return type(actual) is list and len(expected) == len(actual)
    if type(expected) is dict:
        return type(actual) is dict and expected.keys() == actual.keys()
    return type(expected) is not Array and type(actual) not in (list, dict, Array)


def differences(
    expected: Value, actual: Value, rule: Rule, path: Path = ()
) -> Iterator[Difference]:
    if not same_outline(expected, actual):
        yield Difference(kind="shape", path=path, expected=expected, actual=actual)
    elif type(expected) in (list, dict):
        for key, item in entries(expected):
            given, inner = actual[key], rule.of_part(key) if rule.parts else rule
            # A generator for each entry that is right would cost more than the comparison.
            if type(item) not in (float, int) or _error(item, given, inner):
                yield from differences(item, given, inner, (*path, key))
    elif is_large(expected):
        from grader.judge.large_arrays import doubtful_entries

        for at in doubtful_entries(expected, actual, rule):
            yield from differences(expected.item(at), actual.item(at), rule, (*path, *at))
    elif kind := _error(expected, actual, rule):
        yield Difference(kind=kind, path=path, expected=expected, actual=actual)


def _error(expected: Value, actual: Value, rule: Rule) -> Literal["value", "rounding"] | None:
    if not close(expected, actual, rule):
        return "value"
    return None if rule.decimals is None or is_rounded(actual, rule.decimals) else "rounding"


def agree(expected: Value, actual: Value, rule: Rule) -> bool:
    """Whether the values are within tolerance, rounded or not."""
    return all(found.kind == "rounding" for found in differences(expected, actual, rule))
