"""Slips that often come on top of another mistake, each with a way to look past it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.diagnose import chance
from grader.diagnose.arrangement import cut
from grader.diagnose.trials import Evidence, Trial
from grader.judge.align import align
from grader.judge.values import (
    is_matrix,
    is_number,
    is_rounded,
    mapped,
    real,
    shape,
    transposed,
)
from grader.model.exercise import Rule
from grader.model.result import Diagnosis
from grader.model.values import Value, atoms

_MAX_DECIMALS = 8
_BITS_FOR_ROUNDING = 6
# How far each moves a number, in units of the last place kept.
_ROUNDING, _TRUNCATION = 0.51, 0.999999


class Slip(NamedTuple):
    diagnosis: Diagnosis
    forgive: Callable[[Trial], Trial]  # undoes it, or loosens the rule to allow it
    rescales: bool = False  # so a factor that is fitted on top of it would mean nothing


def explain_rounding(evidence: Evidence) -> Diagnosis | None:
    """Rounding, if it is all that is wrong."""
    for slip in of_rounding(evidence):
        forgiven = list(map(slip.forgive, evidence.failing))
        if all(trial.passes for trial in forgiven):
            # Near a coarsely rounded value, many a wrong answer lands too.
            needed = chance.needed(_BITS_FOR_ROUNDING, evidence)
            if chance.bits(forgiven, lambda trial: atoms(trial.expected)) >= needed:
                return slip.diagnosis
    return None


def of_form(evidence: Evidence) -> Iterator[Slip]:
    """Those that the answers' shape or size suggests."""
    trials = [t for t in evidence.trials if not t.case.raises and t.extent != "unread"]
    if not evidence.shown or not all(shape(t.expected) and shape(t.actual) for t in trials):
        return
    if all(shape(t.expected) == shape(t.actual) for t in trials):
        if _are_percentages(trials):
            sentence = "Your values are percentages, not fractions."
            hundredths = _repairing(lambda t: mapped(lambda x: real(x) / 100, t.actual))
            yield Slip(Diagnosis("returned percentages", sentence), hundredths, rescales=True)
    elif all(map(_has_transposed_shape, trials)):
        sentence = "Your result is transposed: rows and columns are swapped."
        swapped = _repairing(lambda t: transposed(t.actual))
        yield Slip(Diagnosis("transposed the answer", sentence), swapped)
    elif all(shape(t.expected) == shape(cut(t.actual, t.expected)) for t in trials):
        sentence = "You return more entries than are asked for."
        shortened = _repairing(lambda t: cut(t.actual, t.expected))
        yield Slip(Diagnosis("returned too many entries", sentence), shortened)


def _has_transposed_shape(trial: Trial) -> bool:
    return is_matrix(trial.actual) and shape(trial.expected) == shape(transposed(trial.actual))


def _are_percentages(trials: Sequence[Trial]) -> bool:
    are_fractions = all(abs(real(x)) <= 1 + 1e-9 for t in trials for x in atoms(t.expected))
    return are_fractions and any(real(x) > 1 for t in trials for x in atoms(t.actual))


def _repairing(repair: Callable[[Trial], Value]) -> Callable[[Trial], Trial]:
    return lambda t: t if t.case.raises or t.extent == "unread" else t.with_actual(repair(t))


def of_rounding(evidence: Evidence) -> Iterator[Slip]:
    """How the submission seems to round."""
    everything = (*evidence.trials, *evidence.set_aside)
    visible = [t for t in everything if t.outcome.kind == "returned" and not t.case.hidden]
    numbers = [x for t in visible for x in atoms(t.actual)[:1000] if is_number(x)]
    if not numbers:
        return
    demanded = visible[0].rule.decimals
    possible = range(_MAX_DECIMALS + 1)
    used = next((d for d in possible if all(is_rounded(x, d) for x in numbers)), None)
    if demanded is not None and (used is None or used > demanded):
        sentence = f"Your values are not rounded to {demanded} decimals, as the task asks."
        half_unit = _ROUNDING * 10.0**-used if used else 0
        yield Slip(Diagnosis("did not round", sentence), _forgiving(half_unit))
    elif used is not None:
        yield from _of_lost_digits(visible, used, demanded)


def _of_lost_digits(visible: Sequence[Trial], used: int, demanded: int | None) -> Iterator[Slip]:
    unit = 10.0**-used
    places = "1 decimal" if used == 1 else f"{used} decimals"
    if used != demanded and (used or _has_fractions(visible)):
        asked = "them unrounded" if demanded is None else demanded
        sentence = f"Your values are rounded to {places}, but the task wants {asked}."
        yield Slip(Diagnosis("rounded too far", sentence), _forgiving(_ROUNDING * unit))
    if _is_truncated(visible, unit):
        sentence = f"Your values are cut off (truncated) after {places}, which is not rounding."
        if not used and demanded is None:
            sentence = "Your values have lost their fractions, as with //, int() or an int array."
        yield Slip(Diagnosis("truncated their values", sentence), _forgiving(_TRUNCATION * unit))


def _forgiving(atol: float) -> Callable[[Trial], Trial]:
    def forgive(rule: Rule) -> Rule:
        parts = {key: forgive(part) for key, part in rule.parts.items()}
        return rule._replace(
            atol=max(rule.atol, atol), decimals=None, parts=parts, is_default=False
        )

    return lambda trial: trial._replace(case=trial.case._replace(rule=forgive(trial.case.rule)))


def _has_fractions(trials: Sequence[Trial]) -> bool:
    """Whether whole numbers can pass for rounded answers: 0 and 1 are near every share."""
    return any(abs(real(x)) > 2 and real(x) % 1 for t in trials for x in atoms(t.expected))


def _is_truncated(trials: Sequence[Trial], unit: float) -> bool:
    """Whether the errors all go one way, as rounding's would not, and two or more show it."""
    pairs = [
        (real(expected), real(actual))
        for t in trials
        if not t.rule.ties and t.extent != "unread"
        for expected, actual in zip(
            atoms(align(t.expected, t.actual, t.rule)), atoms(t.actual), strict=False
        )
    ]
    slack = unit * 1e-6
    toward_zero = all(abs(actual) <= abs(expected) + slack for expected, actual in pairs)
    downward = all(actual <= expected + slack for expected, actual in pairs)
    shortened = {e for e, actual in pairs if actual and slack < abs(e - actual) < unit - slack}
    return len(shortened) > 1 and (toward_zero or downward)
