"""Names the likely mistake: one that explains every failure, or else the failure that is shown."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from grader.diagnose import slips
from grader.diagnose.exceptions import explain_exception
from grader.diagnose.known_mistakes import KnownMistakes
from grader.diagnose.outline import explain_outline, repeats_itself
from grader.diagnose.parts import explain_order_of_parts, explain_parts
from grader.diagnose.reruns import Reruns
from grader.diagnose.trials import Evidence, evidence_of, trial_of
from grader.diagnose.values import explain_near_miss, explain_values, explain_without_fitting
from grader.exam.exam import Exam
from grader.model.exercise import Case
from grader.model.outcome import Outcome, Run
from grader.model.program import Program
from grader.model.result import Diagnosis
from grader.model.values import Array, Value, atoms
from grader.run.runner import Runner

Detector = Callable[[Evidence], Diagnosis | None]
_SHORT_FLOATS = "float32", "float16"
_COARSE = 0.01  # past a rounding as coarse as this, almost anything would match


def diagnose(
    exam: Exam, program: Program, cases: Sequence[Case], run: Run, runner: Runner
) -> Diagnosis | None:
    pairs = zip(cases, run.outcomes, strict=True)
    evidence = evidence_of(trial_of(case, outcome) for case, outcome in pairs)
    known, reruns = KnownMistakes(exam, runner), Reruns(exam, program, runner)
    # The most specific come first. Only some can tell anything from a single case.
    for_every_failure: list[Detector] = [
        partial(_kept_answer, reruns),
        known.match,
        partial(_case_hint, exam, cases, run),
        slips.explain_rounding,
        explain_order_of_parts,
        explain_parts,
        explain_values,
        partial(_past_a_slip, known),
        reruns.one_row_only,
        explain_exception,
        reruns.kept_state,
        reruns.integer_input,
        explain_near_miss,
        explain_outline,
    ]
    for_one_case: list[Detector] = [
        known.match,
        explain_order_of_parts,
        explain_parts,
        explain_values,
        reruns.one_row_only,
        explain_exception,
        explain_outline,
    ]
    if found := _first(for_every_failure, evidence):
        return found
    if not (shown := evidence.shown) or len(evidence.failing) == 1:
        return None
    if not (found := _first(for_one_case, evidence.narrowed_to(shown))):
        return None
    scope = f"This covers the case '{shown.case.name}'; the other failures may have another cause."
    return found._replace(sentence=f"{found.sentence.strip()} {scope}")


def _first(detectors: Iterable[Detector], evidence: Evidence) -> Diagnosis | None:
    kinds = {trial.outcome.kind for trial in evidence.failing}
    if not kinds or kinds - {"returned", "raised"}:
        return None  # a broken limit or rule has said what is wrong
    return next(filter(None, (detector(evidence) for detector in detectors)), None)


def _kept_answer(reruns: Reruns, evidence: Evidence) -> Diagnosis | None:
    """Asked first, since a kept answer can pass for any known mistake that gives a constant."""
    return reruns.kept_state(evidence) if repeats_itself(evidence.trials) else None


def _case_hint(exam: Exam, cases: Sequence[Case], run: Run, evidence: Evidence) -> Diagnosis | None:
    """A case's hint speaks of failing only there, which takes all the other cases to show."""
    if not evidence.passing or len(evidence.trials) < len(exam.exercise.cases):
        return None
    if any(map(_has_lost_precision, cases, run.outcomes)):
        return None  # that may be the cause, whatever the case is meant to catch
    hints = {trial.case.hint.strip() for trial in evidence.failing}
    if len(hints) > 1 or not (hint := hints.pop()):
        return None
    failed = {trial.case.name for trial in evidence.failing}
    name = next(case.name for case in exam.exercise.cases if case.name in failed)
    return Diagnosis(f"failed only on cases like '{name}'", hint)


def _has_lost_precision(case: Case, outcome: Outcome) -> bool:
    """Whether the answer is in NumPy's short floats, though no input was."""

    def has_short_floats(value: Value) -> bool:
        arrays = (atom for atom in atoms(value) if type(atom) is Array)
        return any(each.library == "numpy" and each.dtype in _SHORT_FLOATS for each in arrays)

    return has_short_floats(outcome.value) and not has_short_floats(case.input)


def _past_a_slip(known: KnownMistakes, evidence: Evidence) -> Diagnosis | None:
    """A mistake that shows once a slip of rounding or form is forgiven."""
    for slip in (*slips.of_rounding(evidence), *slips.of_form(evidence)):
        rest = evidence_of(map(slip.forgive, evidence.trials))
        if not rest.failing or rest.failing[0].rule.atol >= _COARSE:
            continue
        general = explain_without_fitting if slip.rescales else explain_values
        if found := known.match(rest) or general(rest):
            sentence = f"{found.sentence.rstrip('.')}; also, {slip.diagnosis.clause}"
            return found._replace(sentence=sentence)
    return None
