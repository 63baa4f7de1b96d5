"""Outcomes to statuses, a score and a bonus."""

from collections.abc import Sequence

from grader.judge.compare import compare
from grader.judge.formatting import describe
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.model.exercise import Case, Exercise
from grader.model.outcome import Import, Outcome, Run
from grader.model.result import CaseResult, CaseStatus, ExerciseResult, Failure, tidy

_STATUSES: dict[str, CaseStatus] = {
    "returned": "failed",
    "refused": "failed",
    "timeout": "timeout",
    "skipped": "skipped",
}
# Fixed words, since anything from the worker could spell out a secret.
_FIXED_MESSAGES = {
    "failed": "wrong answer",
    "error": "stopped with an error",
    "timeout": "ran out of time",
    "skipped": "not finished",
}


def failure_of(case: Case, outcome: Outcome) -> Failure | None:
    if case.raises:
        return _failure_to_raise(case, outcome)
    if outcome.kind != "returned":
        return Failure(case, outcome, outcome.located)
    if (mismatch := compare(case, outcome)) is None:
        return None
    if outcome.value is None and outcome.printed:
        return Failure(case, outcome, "printed, but returned None; use `return`", mismatch)
    return Failure(case, outcome, mismatch.message, mismatch)


def _failure_to_raise(case: Case, outcome: Outcome) -> Failure | None:
    if str(case.raises).rpartition(".")[2] in outcome.exception:
        return None
    message = outcome.located
    if outcome.kind == "returned":
        returned = describe(as_lists(outcome.value, LARGE_ARRAY))
        message = f"returned {returned}, but should raise {case.raises}"
    elif outcome.kind == "raised":
        message = f"should raise {case.raises}, not {message}"
    return Failure(case, outcome, message)


def passes(case: Case, outcome: Outcome) -> bool:
    return failure_of(case, outcome) is None


def judge(
    exercise: Exercise,
    path: str,
    cases: Sequence[Case],
    run: Run | None,
    statuses_only: bool = False,
    reveal: bool = False,
) -> ExerciseResult:
    """`cases` may be a selection from the exercise's. No run means that no file was handed in.

    With `statuses_only`, every case is treated as a hidden one, and there is no bonus.
    """
    total = sum(case.weight for case in exercise.cases)
    per_weight = exercise.points / total if total else 0
    is_complete = len(cases) == len(exercise.cases)
    max_score = exercise.points if is_complete else per_weight * sum(c.weight for c in cases)
    blank = ExerciseResult(
        exercise=exercise,
        path=path,
        status="missing",
        max_score=tidy(max_score),
        cases=tuple(_skipped(case, points=per_weight * case.weight) for case in cases),
    )
    if run is None:
        return blank
    if run.load.kind != "ready":
        return _unloaded(blank, run)
    results = tuple(
        _judged(result, case, outcome, is_secret=case.hidden or statuses_only, reveal=reveal)
        for result, case, outcome in zip(blank.cases, cases, run.outcomes, strict=True)
    )
    passed = all(result.status == "passed" for result in results)
    bonus, bonus_note = (0, None) if statuses_only else _bonus(exercise, run, passed, is_complete)
    return blank._replace(
        status="passed" if passed else "failed",
        cases=results,
        score=tidy(sum(result.score for result in results) + bonus),
        bonus=tidy(bonus),
        bonus_note=bonus_note,
        notes=() if statuses_only else run.notes,
    )


def _skipped(case: Case, points: float) -> CaseResult:
    return CaseResult(
        name=case.name,
        status="skipped",
        hidden=case.hidden,
        generated=case.generated,
        points=points,
    )


def _judged(
    result: CaseResult, case: Case, outcome: Outcome, is_secret: bool, reveal: bool
) -> CaseResult:
    if not is_secret:
        result = result._replace(printed=outcome.printed)
    if (failure := failure_of(case, outcome)) is None:
        return result._replace(status="passed", score=result.points)
    kind = outcome.kind
    status = "failed" if case.raises and kind == "raised" else _STATUSES.get(kind, "error")
    result = result._replace(
        status=status, score=result.points * failure.mismatch.share if failure.mismatch else 0
    )
    details = None if status == "skipped" else failure
    if not is_secret:
        return result._replace(message=failure.message, failure=details)
    message = "broke a rule" if kind == "refused" else _FIXED_MESSAGES[status]
    return result._replace(message=message, secret_failure=details if reveal else None)


def _unloaded(result: ExerciseResult, run: Run) -> ExerciseResult:
    if run.load.kind == "not_started":
        return result._replace(status="not_started")
    if run.load.kind == "refused":
        return result._replace(
            status="error", error=run.load.message, load=run.load, notes=run.notes
        )
    error = f"While loading, your file {run.load.located}. Keep only definitions at the top level."
    return result._replace(status="error", error=error, load=run.load)


def _bonus(exercise: Exercise, run: Run, passed: bool, complete: bool) -> tuple[float, str | None]:
    if (bonus := exercise.bonus) is None:
        return 0, None
    offer = f"the {bonus.points:g}-point bonus"
    for name in bonus.without:
        if name in run.imports:
            return 0, _import_note(name, run.imports[name], passed, offer)
    if not (passed and complete):
        return 0, f"Pass every case without {' or '.join(bonus.without)} to earn {offer}."
    # Not the worker's silence but the library's absence earns the bonus.
    if loaded := sorted(run.libraries & set(bonus.without)):
        return 0, f"A library that you import loads {loaded[0]}. Do without it to earn {offer}."
    return bonus.points, None


def _import_note(name: str, found: Import, passed: bool, offer: str) -> str:
    if found.frame is None:
        return f"Your code imports {name}. Do without it to earn {offer}."
    culprit = f"{found.frame.heading} (`{found.frame.text}`) imports {name}"
    if found.unused:
        then = "earns" if passed else "and passing every case earns"
        return f"{culprit} but never uses it. Deleting that line {then} {offer}."
    return f"{culprit}. Do without it to earn {offer}."
