"""Diagnoses an answer of several parts, such as (U, s, Vt), in which only one part is wrong."""

from collections.abc import Sequence
from typing import Any

from grader.diagnose.patterns import explain_values
from grader.diagnose.trials import Trial
from grader.judge.align import align
from grader.judge.differences import differences, same_outline
from grader.judge.formatting import format_value
from grader.judge.values import entries, shape
from grader.model.result import Diagnosis


def explain_part(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
    if not all(map(_has_parts, failing)) or all(trial.case.hidden for trial in failing):
        return None
    wrong = {key for trial in failing for key in _wrong_parts(trial)}
    if len(wrong) != 1:
        return None
    [key] = wrong
    passing = [t for t in passing if _has_parts(t) and key in dict(entries(t.case.expected))]
    found = explain_values(*([_part(t, key) for t in trials] for trials in (failing, passing)))
    if found is None:
        return None
    sentence = found.sentence[0].lower() + found.sentence[1:]
    return Diagnosis(found.label, f"Only part [{format_value(key)}] is wrong. In it, {sentence}")


def _has_parts(trial: Trial) -> bool:
    case, outcome = trial
    if outcome.kind != "returned" or case.raises or case.rule.check:
        return False
    is_record = type(case.expected) is dict or shape(case.expected) is None or case.rule.parts
    return bool(is_record) and same_outline(case.expected, outcome.value)


def _wrong_parts(trial: Trial) -> set[Any]:
    case, outcome = trial
    target = align(case.expected, outcome.value, case.rule)
    return {found.path[0] for found in differences(target, outcome.value, case.rule) if found.path}


def _part(trial: Trial, key: Any) -> Trial:
    case, outcome = trial
    expected, rule = case.expected[key], case.rule.of_part(key)
    part = case._replace(expected=expected, rule=rule)
    return Trial(part, outcome._replace(value=outcome.value[key]))
