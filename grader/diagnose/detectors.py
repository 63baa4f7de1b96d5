"""Names the likely mistake. The most specific evidence is heard first."""

from collections.abc import Sequence

from grader.diagnose import exceptions, slips
from grader.diagnose.known_mistakes import KnownMistakes, changed_numbers
from grader.diagnose.parts import explain_part
from grader.diagnose.patterns import explain_values
from grader.diagnose.trials import Trial, split, trials_of
from grader.exam.exam import Exam, in_running_order
from grader.judge.forms import as_lists
from grader.judge.values import flat
from grader.judge.verdict import passes
from grader.model.exercise import Case
from grader.model.outcome import Run
from grader.model.program import Program
from grader.model.result import Diagnosis
from grader.model.values import Value
from grader.run.runner import Runner


def diagnose(
    exam: Exam, program: Program, cases: Sequence[Case], run: Run, runner: Runner
) -> Diagnosis | None:
    trials = trials_of(cases, run.outcomes)
    failing, passing = split(trials)
    if not failing or any(trial.outcome.kind not in ("returned", "raised") for trial in failing):
        return None  # a broken limit or rule has said what is wrong

    # A kept first answer can pass for any known mistake that gives a constant.
    constant = exceptions.ignores_input(trials)
    if constant and (found := _kept_state(exam, program, trials, failing, runner)):
        return found
    known = KnownMistakes(exam, runner)
    if found := known.match(failing, passing):
        return found
    # A case's hint speaks of failing only there, which takes all the other cases to show.
    complete = len(cases) == len(exam.exercise.cases)
    if complete and passing and (found := exceptions.explain_by_hint(failing)):
        return found
    rounding = list(slips.of_rounding(trials))
    alone = (slip for slip, forgive in rounding if all(passes(*forgive(t)) for t in failing))
    if found := next(alone, None) or explain_values(failing, passing):
        return found
    for slip, forgive in (*rounding, *slips.of_form(trials)):
        rest = split([forgive(trial) for trial in trials])
        # Past a coarse rounding, almost anything would match.
        if (
            rest[0]
            and rest[0][0].case.rule.atol < 0.01
            and (found := known.match(*rest) or explain_values(*rest))
        ):
            also = slip.sentence[0].lower() + slip.sentence[1:]
            return Diagnosis(found.label, f"{found.sentence.rstrip('.')}; also, {also}")
    return (
        exceptions.explain_exception(failing)
        or explain_part(failing, passing)
        or (None if constant else _kept_state(exam, program, trials, failing, runner))
        or _integers_only(exam, program, failing, runner)
        or exceptions.explain_outline(failing, passing)
    )


def _kept_state(
    exam: Exam,
    program: Program,
    trials: Sequence[Trial],
    failing: Sequence[Trial],
    runner: Runner,
) -> Diagnosis | None:
    """Run each failing case again, in a worker of its own."""
    first = min(in_running_order([case for case, _ in trials]), key=lambda case: case.hidden)
    if all(case.name != first.name for case, _ in failing) and all(
        exam.passes_all(program, [trial.case], runner) for trial in failing
    ):
        sentence = (
            "Each failing case passes as the first call, so something is kept between calls: "
            "look for a global, a cache or a mutable default argument."
        )
        return Diagnosis("kept state between calls", sentence)
    return None


def _integers_only(
    exam: Exam, program: Program, failing: Sequence[Trial], runner: Runner
) -> Diagnosis | None:
    """Run the failing cases again, as floats."""
    if all(any(map(_holds_integers, trial.case.input.values())) for trial in failing):
        cases = [
            case._replace(input=changed_numbers(case.input, lambda x: x * 1.0))
            for case, _ in failing
        ]
        if exam.passes_all(program, cases, runner):
            sentence = (
                "Your code is right on floats but wrong on integers, which drop fractions when "
                "stored into: convert the input to float first."
            )
            return Diagnosis("mishandled integer input", sentence)
    return None


def _holds_integers(value: Value) -> bool:
    value = as_lists(value, 10_000)
    return isinstance(value, list) and any(type(entry) is int for entry in flat(value))
