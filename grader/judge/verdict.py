"""Outcomes to statuses, a score and a bonus."""

from collections.abc import Sequence

from grader.course.model import Case, Exercise
from grader.judge.compare import Mismatch, compare
from grader.judge.result import CaseResult, CaseStatus, ExerciseResult, Failure, Status, tidy
from grader.judge.values import describe, flat
from grader.run.outcome import Outcome, Run

_STATUSES: dict[str, CaseStatus] = {
    "returned": "failed",
    "refused": "failed",
    "timeout": "timeout",
    "skipped": "skipped",
}
# Fixed words, since anything from the worker could spell out a hidden input.
_HIDDEN_MESSAGES = {
    "failed": "wrong answer",
    "error": "stopped with an error",
    "timeout": "ran out of time",
    "skipped": "not finished",
}


def judge_case(case: Case, outcome: Outcome) -> tuple[CaseStatus, str | None, Mismatch | None]:
    if case.raises and case.raises.rpartition(".")[2] in outcome.exception:
        return "passed", None, None
    if outcome.kind == "returned" and not case.raises:
        if (mismatch := compare(case, outcome.value)) is None:
            return "passed", None, None
        printed_instead = outcome.value is None and outcome.printed
        message = (
            "printed, but returned None; use `return`" if printed_instead else mismatch.message
        )
        return "failed", message, mismatch
    if outcome.kind == "returned":
        return "failed", f"returned {describe(outcome.value)}, but should raise {case.raises}", None
    message = outcome.located
    if case.raises and outcome.kind == "raised":
        return "failed", f"should raise {case.raises}, not {message}", None
    return _STATUSES.get(outcome.kind, "error"), message, None


def passes(case: Case, outcome: Outcome) -> bool:
    return judge_case(case, outcome)[0] == "passed"


def effort(case: Case) -> tuple[int, int]:
    """How hard a case is to work by hand."""
    entries = flat(case.input)
    return len(entries), sum(len(str(entry)) for entry in entries[:100])


def judge(exercise: Exercise, path: str, cases: Sequence[Case], run: Run | None) -> ExerciseResult:
    """`cases` may be a selection from the exercise's. No run means that no file was handed in."""
    total = sum(case.weight for case in exercise.cases)
    unit = exercise.points / total if total else 0
    complete = len(cases) == len(exercise.cases)
    max_score = tidy(exercise.points if complete else unit * sum(case.weight for case in cases))
    results = [CaseResult(c.name, "skipped", c.hidden, c.generated, unit * c.weight) for c in cases]
    if run is None:
        return ExerciseResult(exercise, path, "missing", max_score, tuple(results))
    if run.load.kind != "ready":
        return _unloaded(ExerciseResult(exercise, path, "error", max_score, tuple(results)), run)
    for i, (case, outcome) in enumerate(zip(cases, run.outcomes, strict=True)):
        status, message, mismatch = judge_case(case, outcome)
        failure = None
        if case.hidden:
            message = "broke a rule" if outcome.kind == "refused" else _HIDDEN_MESSAGES.get(status)
        elif status not in ("passed", "skipped"):
            failure = Failure(case, outcome, mismatch)
        results[i] = results[i]._replace(status=status, message=message, failure=failure)
    passed = all(result.status == "passed" for result in results)
    verdict: Status = "passed" if passed else "failed"
    bonus, bonus_note = _bonus(exercise, run, passed, complete)
    score = sum(result.points for result in results if result.status == "passed") + bonus
    failures = [result.failure for result in results if result.failure]
    return ExerciseResult(
        exercise,
        path,
        verdict,
        max_score,
        tuple(results),
        score=tidy(score),
        bonus=tidy(bonus),
        bonus_note=bonus_note,
        notes=run.notes,
        # A wrong value teaches more than a missing exception, however small that case is.
        first=min(failures, key=lambda f: (bool(f.case.raises), effort(f.case)), default=None),
    )


def _unloaded(result: ExerciseResult, run: Run) -> ExerciseResult:
    if run.load.kind == "not_started":
        return result._replace(status="not_started")
    error = run.load.message
    if run.load.kind != "refused":
        error = (
            f"While loading, your file {run.load.located}. Keep only definitions at the top level."
        )
    return result._replace(error=error, load=run.load, notes=run.notes)


def _bonus(exercise: Exercise, run: Run, passed: bool, complete: bool) -> tuple[float, str | None]:
    if (bonus := exercise.bonus) is None:
        return 0, None
    offer = f"the {bonus.points:g}-point bonus"
    for name in bonus.without:
        if name in run.imports:
            frame, unused = run.imports[name]
            if frame is None:
                return 0, f"Your code imports {name}. Do without it to earn {offer}."
            culprit = f"{frame.place.capitalize()} (`{frame.text}`) imports {name}"
            if unused:
                then = "earns" if passed else "and passing every case earns"
                return 0, f"{culprit} but never uses it. Deleting that line {then} {offer}."
            return 0, f"{culprit}. Do without it to earn {offer}."
    if not (passed and complete):
        return 0, f"Pass every case without {' or '.join(bonus.without)} to earn {offer}."
    # Not the worker's silence but the library's absence earns the bonus.
    if loaded := sorted(run.libraries & set(bonus.without)):
        return 0, f"A library that you import loads {loaded[0]}. Do without it to earn {offer}."
    return bonus.points, None
