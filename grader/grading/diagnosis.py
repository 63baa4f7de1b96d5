"""Names the likely mistake. The most specific evidence is heard first."""

from collections.abc import Sequence

from grader.course.model import Case, Value
from grader.course.submission import Submission
from grader.grading.exam import Exam, passes_all
from grader.grading.known_mistakes import KnownMistakes
from grader.judge import excuses, symptoms
from grader.judge.parts import explain_part
from grader.judge.patterns import Trial, explain_values
from grader.judge.result import Diagnosis
from grader.judge.values import flat, mapped
from grader.judge.verdict import passes
from grader.run.outcome import Run
from grader.run.runner import Runner


def diagnose(
    exam: Exam, submission: Submission, cases: Sequence[Case], run: Run, runner: Runner
) -> Diagnosis | None:
    trials = [Trial(*pair) for pair in zip(cases, run.outcomes, strict=True)]
    failing, passing = _split(trials)
    if any(trial.outcome.kind not in ("returned", "raised") for trial in failing):
        return None  # a broken limit or rule has said what is wrong

    # A kept first answer can pass for any known mistake that gives a constant.
    constant = symptoms.ignores_input(trials)
    if constant and (found := _kept_state(exam, submission, trials, failing, runner)):
        return found
    known = KnownMistakes(exam, runner)
    if found := known.match(failing, passing):
        return found
    # A case's hint speaks of failing only there, which takes all the other cases to show.
    complete = len(cases) == len(exam.exercise.cases)
    if complete and passing and (found := symptoms.explain_by_hint(failing)):
        return found
    rounding = list(excuses.of_rounding(trials))
    alone = (excuse for excuse, forgive in rounding if all(passes(*forgive(t)) for t in failing))
    if found := next(alone, None) or explain_values(failing, passing):
        return found
    for excuse, forgive in (*rounding, *excuses.of_form(trials)):
        rest = _split([forgive(trial) for trial in trials])
        # Past a coarse rounding, almost anything would match.
        if (
            rest[0]
            and rest[0][0].case.rule.atol < 0.01
            and (found := known.match(*rest) or explain_values(*rest))
        ):
            also = excuse.sentence[0].lower() + excuse.sentence[1:]
            return Diagnosis(found.label, f"{found.sentence.rstrip('.')}; also, {also}")
    return (
        symptoms.explain_exception(failing)
        or explain_part(failing, passing)
        or (None if constant else _kept_state(exam, submission, trials, failing, runner))
        or _integers_only(exam, submission, failing, runner)
        or symptoms.explain_outline(failing, passing)
    )


def _split(trials: Sequence[Trial]) -> tuple[list[Trial], list[Trial]]:
    groups: tuple[list[Trial], list[Trial]] = [], []
    for trial in trials:
        groups[passes(*trial)].append(trial)
    return groups


def _kept_state(
    exam: Exam,
    submission: Submission,
    trials: Sequence[Trial],
    failing: Sequence[Trial],
    runner: Runner,
) -> Diagnosis | None:
    """Run each failing case again, in a worker of its own."""
    first = next((trial for trial in trials if not trial.case.hidden), trials[0])
    if failing[0] is not first and all(
        passes_all(exam, submission, [trial.case], runner) for trial in failing
    ):
        sentence = (
            "Each failing case passes as the first call, so something is kept between calls: "
            "look for a global, a cache or a mutable default argument."
        )
        return Diagnosis("kept state between calls", sentence)
    return None


def _integers_only(
    exam: Exam, submission: Submission, failing: Sequence[Trial], runner: Runner
) -> Diagnosis | None:
    """Run the failing cases again, as floats."""
    if all(any(map(_holds_integers, trial.case.input.values())) for trial in failing):
        cases = [
            case._replace(input={k: _floated(v) for k, v in case.input.items()})
            for case, _ in failing
        ]
        if passes_all(exam, submission, cases, runner):
            sentence = (
                "Your code is right on floats but wrong on integers, which drop fractions when "
                "stored into: convert the input to float first."
            )
            return Diagnosis("mishandled integer input", sentence)
    return None


def _holds_integers(value: Value) -> bool:
    return isinstance(value, list) and any(type(entry) is int for entry in flat(value))


def _floated(value: Value) -> Value:
    return mapped(lambda x: x * 1.0, value) if _holds_integers(value) else value
