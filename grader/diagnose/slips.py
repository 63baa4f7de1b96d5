"""Slips that often come on top of another mistake, each with a way to look past it."""

import math
from collections.abc import Callable, Iterator, Sequence

from grader.diagnose.patterns import cut
from grader.diagnose.trials import Trial
from grader.judge.align import align
from grader.judge.values import (
    flat,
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
from grader.model.values import Value

Slip = tuple[Diagnosis, Callable[[Trial], Trial]]


def of_form(trials: Sequence[Trial]) -> Iterator[Slip]:
    """Those that the answers' shape or size suggests."""
    pairs = [(t.case.expected, t.outcome.value) for t in trials if not t.case.raises]
    shapes = [(shape(wanted), shape(given)) for wanted, given in pairs]
    if not all(wanted and given for wanted, given in shapes):
        return
    differ = any(wanted != given for wanted, given in shapes)
    if differ and all(
        is_matrix(given) and shape(wanted) == shape(transposed(given)) for wanted, given in pairs
    ):
        sentence = "Your result is transposed: rows and columns are swapped."
        yield Diagnosis("transposed the answer", sentence), _repairing(lambda v, _: transposed(v))
    elif differ and all(shape(wanted) == shape(cut(given, wanted)) for wanted, given in pairs):
        sentence = "You return more entries than are asked for."
        yield Diagnosis("returned too many entries", sentence), _repairing(cut)
    elif not differ and any(real(x) > 1 for _, given in pairs for x in flat(given)):
        sentence = "Your values are percentages, not fractions."
        hundredths = _repairing(lambda value, _: mapped(lambda x: real(x) / 100, value))
        yield Diagnosis("returned percentages", sentence), hundredths


def _repairing(repair: Callable[[Value, Value], Value]) -> Callable[[Trial], Trial]:
    def repaired(trial: Trial) -> Trial:
        case, outcome = trial
        value = outcome.value if case.raises else repair(outcome.value, case.expected)
        return Trial(case, outcome._replace(value=value))

    return repaired


def of_rounding(trials: Sequence[Trial]) -> Iterator[Slip]:
    """How the submission seems to round."""
    visible = [t for t in trials if t.outcome.kind == "returned" and not t.case.hidden]
    numbers = [x for t in visible for x in flat(t.outcome.value)[:1000] if is_number(x)]
    if not numbers:
        return
    demanded = visible[0].case.rule.decimals
    used = next((d for d in range(9) if all(is_rounded(x, d) for x in numbers)), None)
    if demanded is not None and (used is None or used > demanded):
        sentence = f"Your values are not rounded to {demanded} decimals, as the task asks."
        yield Diagnosis("did not round", sentence), _forgiving(0.51 * 10.0**-used if used else 0)
    elif used is not None:
        places = f"{used} decimal{'s' * (used != 1)}"
        wanted = (
            "the task wants them unrounded" if demanded is None else f"the task wants {demanded}"
        )
        if used != demanded and (used or _has_fractions(visible)):
            sentence = f"Your values are rounded to {places}, but {wanted}."
            yield Diagnosis("rounded too far", sentence), _forgiving(0.51 * 10.0**-used)
        if _is_truncated(visible, 10.0**-used):
            sentence = f"Your values are cut off (truncated) after {places}, which is not rounding."
            yield Diagnosis("truncated their values", sentence), _forgiving(10.0**-used)


def _forgiving(atol: float) -> Callable[[Trial], Trial]:
    def forgive(rule: Rule) -> Rule:
        parts = {key: forgive(part) for key, part in rule.parts.items()}
        return rule._replace(atol=max(rule.atol, atol), decimals=None, parts=parts)

    return lambda trial: trial._replace(case=trial.case._replace(rule=forgive(trial.case.rule)))


def _has_fractions(trials: Sequence[Trial]) -> bool:
    """Whether whole numbers can pass for rounded answers: 0 and 1 are near every share."""
    return any(abs(real(x)) > 2 and real(x) % 1 for t in trials for x in flat(t.case.expected))


def _is_truncated(trials: Sequence[Trial], unit: float) -> bool:
    pairs = [
        (real(wanted), real(given))
        for case, outcome in trials
        if not case.rule.ties
        for wanted, given in zip(
            flat(align(case.expected, outcome.value, case.rule)), flat(outcome.value), strict=False
        )
    ]
    slack = unit * 1e-6
    toward_zero = all(abs(given) <= abs(wanted) + slack for wanted, given in pairs)
    downward = all(given <= wanted + slack for wanted, given in pairs)
    informative = sum(math.fabs(given) > 0 and wanted != given for wanted, given in pairs) > 1
    return informative and (toward_zero or downward)
