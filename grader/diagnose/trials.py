"""The evidence that a diagnosis works from."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from grader.diagnose.sampling import can_sample, sampled
from grader.judge.forms import comparable
from grader.judge.values import shape
from grader.judge.verdict import passes
from grader.model.exercise import Case, Rule
from grader.model.outcome import Outcome
from grader.model.result import teaching_order
from grader.model.values import Value, size

MAX_ENTRIES = 250_000  # a larger answer would take seconds to study whole
MAX_PARTS = 12


class Trial(NamedTuple):
    """A case and what came of it, with both answers as plain lists and dicts."""

    case: Case
    outcome: Outcome
    # Of large answers there is only a sample or, where that would mislead, the values as they came.
    extent: Literal["whole", "sample", "unread"] = "whole"
    has_parts: bool = False  # the right answer is a record, such as (U, s, Vt)
    is_a_set: bool = False  # the right answer was one

    @property
    def expected(self) -> Value:
        return self.case.expected

    @property
    def actual(self) -> Value:
        return self.outcome.value

    @property
    def rule(self) -> Rule:
        return self.case.rule

    @property
    def passes(self) -> bool:
        return passes(self.case, self.outcome)

    @property
    def has_two_values(self) -> bool:
        """Whether a value was expected, and one was returned."""
        return self.outcome.kind == "returned" and not self.case.raises

    @property
    def is_judged_by_value(self) -> bool:
        return self.has_two_values and not self.rule.check

    def with_actual(self, value: Value) -> "Trial":
        return self._replace(outcome=self.outcome._replace(value=value))


class Evidence(NamedTuple):
    failing: Sequence[Trial]  # the simplest first. A diagnosis must explain them all
    passing: Sequence[Trial]
    set_aside: Sequence[Trial] = ()  # failures that it need not explain

    @property
    def trials(self) -> list[Trial]:
        return [*self.failing, *self.passing]

    @property
    def shown(self) -> Trial | None:
        """The failure that the report details, and the only one that a sentence may quote."""
        return next((trial for trial in self.failing if not trial.case.hidden), None)

    def narrowed_to(self, trial: Trial) -> "Evidence":
        others = [each for each in self.failing if each is not trial]
        return Evidence(failing=[trial], passing=self.passing, set_aside=others)


def evidence_of(trials: Iterable[Trial]) -> Evidence:
    failing: list[Trial] = []
    passing: list[Trial] = []
    for trial in sorted(trials, key=lambda trial: teaching_order(trial.case)):
        (passing if trial.passes else failing).append(trial)
    return Evidence(failing=failing, passing=passing)


def trial_of(case: Case, outcome: Outcome) -> Trial:
    if size([case.expected, outcome.value]) < MAX_ENTRIES:
        return _as_plain(case, outcome)
    if can_sample(case.expected, outcome.value, case.rule):
        sample = _as_plain(
            case._replace(expected=sampled(case.expected)),
            outcome._replace(value=sampled(outcome.value)),
        )
        if sample.passes == passes(case, outcome):  # or it has missed the wrong entries
            return sample._replace(extent="sample")
    return Trial(case, outcome, extent="unread")


def _as_plain(case: Case, outcome: Outcome) -> Trial:
    expected, actual = map(_as_lists, comparable(case.expected, outcome.value, case.rule))
    is_record = type(case.expected) in (tuple, dict) or case.rule.parts or shape(expected) is None
    has_parts = is_record and isinstance(expected, list | dict) and len(expected) <= MAX_PARTS
    return Trial(
        case._replace(expected=expected),
        outcome._replace(value=actual),
        has_parts=bool(has_parts),
        is_a_set=type(case.expected) is set,
    )


def _as_lists(value: Value) -> Value:
    """Also NumPy's own arrays, as which the judge holds large ones."""
    if isinstance(value, dict):
        return {key: _as_lists(item) for key, item in value.items()}
    if isinstance(value, list):
        return [item if type(item) is float else _as_lists(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value
