"""Whether an answer is right, and if not, where it is wrong."""

from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from io import StringIO
from itertools import islice
from typing import NamedTuple

from grader.course.model import Case, Rule, Value
from grader.judge.align import SIGNS, align, orthonormal
from grader.judge.differences import Difference, differences
from grader.judge.values import (
    describe,
    digits_to_tell,
    entries,
    flat,
    is_matrix,
    is_number,
    mapped,
    shape,
    spell,
    spell_path,
)
from grader.run.outcome import Opaque

MAX_DIFFERENCES = 1000


class Mismatch(NamedTuple):
    message: str
    target: Value  # the right answer nearest to the submitted one
    differences: tuple[Difference, ...] = ()


def matches(expected: Value, actual: Value, rule: Rule) -> bool:
    return next(differences(align(expected, actual, rule), actual, rule), None) is None


def compare(case: Case, actual: Value) -> Mismatch | None:
    rule = case.rule
    if rule.check:
        return _custom(case, actual)
    target = align(case.expected, actual, rule)
    found = tuple(islice(differences(target, actual, rule), MAX_DIFFERENCES))
    return Mismatch(_message(found, target, actual, rule), target, found) if found else None


def rounded(value: Value, rule: Rule) -> Value:
    """An unrounded answer as a right submission would give it."""
    if rule.parts and isinstance(value, list | dict):
        parts = {key: rounded(item, rule.of_part(key)) for key, item in entries(value)}
        return parts if isinstance(value, dict) else list(parts.values())
    if (decimals := rule.decimals) is None:
        return value
    return mapped(lambda x: round(x, decimals) + 0.0 if type(x) is float else x, value)


def _message(found: tuple[Difference, ...], target: Value, actual: Value, rule: Rule) -> str:
    first = min(found, key=lambda difference: ("shape", "value", "rounding").index(difference.kind))
    if actual is None:
        return "returned None"
    if first.kind == "shape" and shape(target) != shape(actual) and shape(target) and shape(actual):
        return f"returned {describe(actual)}, expected {describe(target)}"
    subject = f"entry {spell_path(first.path)} is" if first.path else "returned"
    if first.kind == "shape" or not (is_number(first.actual) and is_number(first.expected)):
        return f"{subject} {describe(first.actual)}, expected {describe(first.expected)}"
    if first.path and rule.parts:
        rule = rule.of_part(first.path[0])
    if first.kind == "rounding":
        return f"not rounded to {rule.decimals} decimals"
    expected = rounded(first.expected, rule)
    digits = digits_to_tell(expected, first.actual)
    return f"{subject} {spell(first.actual, digits)}, expected {spell(expected, digits)}"


def _ask(case: Case, actual: Value) -> bool | str:
    """Only True passes: `return False, "why"` is truthy too."""
    assert case.rule.check
    # What a check prints could show a hidden case, or land in the middle of a JSON result.
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        answer = case.rule.check.function()(*map(deepcopy, (case.input, case.expected, actual)))
    return answer if isinstance(answer, str) else answer in (True,)


def _custom(case: Case, actual: Value) -> Mismatch | None:
    try:
        if (answer := _ask(case, actual)) is True:
            return None
    except Exception:  # rule_problem has seen it accept the right answer, so this one is odd
        answer = f"returned {describe(actual)}, which is not of the form asked for"
    return Mismatch((answer or "the answer is not valid")[:500], case.expected)


def rule_problem(case: Case) -> str | None:
    """Why this case's rule cannot judge its expected answer: the course's fault."""
    if any(isinstance(leaf, Opaque) for leaf in flat(case.expected)):
        return "the answer holds an object that is not numbers, text, lists or dicts"
    if case.rule.check is None:
        return _misfit(case.expected, case.rule)
    try:
        answer = _ask(case, rounded(case.expected, case.rule))
    except Exception as error:
        return f"{case.rule.check.name} raised {type(error).__name__} on the expected answer"
    if answer is not True:
        return f"{case.rule.check.name} must return True for the expected answer"
    return None


def _misfit(expected: Value, rule: Rule) -> str | None:
    keys = [key for key, _ in entries(expected)] if isinstance(expected, list | dict) else []
    for key, part in rule.parts.items():
        if key not in keys:
            return f"'parts' names {key!r}, but the answer is {describe(expected)}"
        pair = (part, rule.of_part(part.signs_with)) if part.signs_with is not None else ()
        if any(each.up_to not in SIGNS or each.ties for each in pair):
            return "both parts of a 'signs_with' pair need a sign rule in 'up_to', and no 'ties'"
        if problem := _misfit(expected[key], part):
            return problem
    if not rule.parts and rule.up_to in ("column_sign", "row_sign"):
        dimensions = shape(expected)
        if dimensions is None or len(dimensions) > 2 or isinstance(expected, dict):
            return f"{rule.up_to} needs a matrix, not {describe(expected)}. Use 'parts'"
    if not rule.parts and rule.up_to in ("order", "relabeling") and not isinstance(expected, list):
        return f"{rule.up_to} needs a list, not {describe(expected)}"
    for tie in rule.ties:
        if not is_matrix(expected) or any(j >= len(expected[0]) for j in tie.columns):
            return f"'ties' names a column that the answer, of {describe(expected)}, lacks"
        if any(len(vector) != len(expected) for vector in tie.span):
            return f"each vector of a tie's 'span' needs {len(expected)} entries"
        if len(orthonormal(tie.span)) < max(1, len(tie.columns)):
            return "a tie's 'span' needs at least as many independent vectors as it has columns"
    return None
