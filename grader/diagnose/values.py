"""General diagnoses, from how the wrong values are related to the right ones."""

from collections.abc import Iterable
from itertools import chain

from grader.diagnose import arithmetic, arrangement, chance, fitted
from grader.diagnose.pattern import Pattern
from grader.diagnose.trials import Evidence
from grader.model.result import Diagnosis


def explain_values(evidence: Evidence) -> Diagnosis | None:
    return _first_to_fit(chain(_fixed(evidence), fitted.patterns(evidence)), evidence)


def explain_without_fitting(evidence: Evidence) -> Diagnosis | None:
    return _first_to_fit(_fixed(evidence), evidence)


def explain_near_miss(evidence: Evidence) -> Diagnosis | None:
    return _first_to_fit([arithmetic.NEAR_MISS], evidence)


def _fixed(evidence: Evidence) -> Iterable[Pattern]:
    return chain(arrangement.patterns(evidence), arithmetic.PATTERNS)


def _first_to_fit(patterns: Iterable[Pattern], evidence: Evidence) -> Diagnosis | None:
    if not evidence.shown or not all(trial.is_judged_by_value for trial in evidence.failing):
        return None
    fitting = (pattern for pattern in patterns if _fits(pattern, evidence))
    return next((Diagnosis(each.label, each.sentence) for each in fitting), None)


def _fits(pattern: Pattern, evidence: Evidence) -> bool:
    witnesses = list(filter(pattern.can_judge, evidence.failing))
    if not all(map(pattern.holds, witnesses)):
        return False
    passing = (t for t in evidence.passing if t.is_judged_by_value)
    if pattern.is_habit and not all(map(pattern.holds, filter(pattern.can_judge, passing))):
        return False
    return chance.bits(witnesses, pattern.clues) >= chance.needed(pattern.bits, evidence)
