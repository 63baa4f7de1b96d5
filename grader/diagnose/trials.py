"""The evidence that a diagnosis works from."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.judge.forms import comparable
from grader.judge.verdict import passes
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.values import Value, size

MAX_ENTRIES = 250_000  # a larger answer would take seconds to study


class Trial(NamedTuple):
    """A case and what came of it, with both answers as plain lists and dicts."""

    case: Case
    outcome: Outcome


def trials_of(cases: Sequence[Case], outcomes: Sequence[Outcome]) -> list[Trial]:
    pairs = zip(cases, outcomes, strict=True)
    return [
        _trial(*pair) for pair in pairs if size([pair[0].expected, pair[1].value]) < MAX_ENTRIES
    ]


def _trial(case: Case, outcome: Outcome) -> Trial:
    expected, actual = map(_as_lists, comparable(case.expected, outcome.value, case.rule))
    return Trial(case._replace(expected=expected), outcome._replace(value=actual))


def _as_lists(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _as_lists(item) for key, item in value.items()}
    if isinstance(value, list):
        return [item if type(item) is float else _as_lists(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def split(trials: Sequence[Trial]) -> tuple[list[Trial], list[Trial]]:
    """The failing and the passing."""
    failing: list[Trial] = []
    passing: list[Trial] = []
    for trial in trials:
        (passing if passes(*trial) else failing).append(trial)
    return failing, passing
