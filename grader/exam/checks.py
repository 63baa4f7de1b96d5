"""Runs an exercise's custom checks, in a worker that holds no learner's code."""

from collections.abc import Sequence
from typing import Literal

from grader.exam.trusted import support_policy, support_program
from grader.fault import Fault
from grader.judge.formatting import describe
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.model.exercise import Case, Exercise
from grader.model.outcome import Outcome
from grader.model.program import Policy, Script, Task
from grader.model.values import Array, Value, atoms
from grader.run.runner import Runner

CHECK_SECONDS = 10
LARGEST_AS_LISTS = 1_000_000  # a check gets a larger array as an array


def with_checks(
    exercise: Exercise,
    policy: Policy,
    cases: Sequence[Case],
    outcomes: Sequence[Outcome],
    runner: Runner,
) -> list[Outcome]:
    due = [i for i, case in enumerate(cases) if case.rule.check and outcomes[i].kind == "returned"]
    answers = [(cases[i], outcomes[i].value) for i in due]
    checked = list(outcomes)
    for i, reply in zip(due, run_checks(exercise, policy, answers, runner), strict=True):
        checked[i] = outcomes[i]._replace(checked=verdict_in(reply, outcomes[i].value))
    return checked


def run_checks(
    exercise: Exercise, policy: Policy, answers: Sequence[tuple[Case, Value]], runner: Runner
) -> Sequence[Outcome]:
    if not answers:
        return ()
    scripts = [_script(case, answer) for case, answer in answers]
    program = support_program(exercise, [str(case.rule.check) for case, _ in answers])
    arrays = (atom for script in scripts for atom in atoms(script.inputs) if type(atom) is Array)
    policy = support_policy(exercise, policy)._replace(
        required=tuple(sorted({name for array in arrays for name in ("numpy", array.library)})),
        seconds=max(CHECK_SECONDS, policy.seconds),
    )
    run = runner.run(Task(program, scripts), policy)
    if run.load.kind != "ready":
        reason = run.load.message or "A check must return True or a message, but this one is empty."
        raise Fault(f"{program.source.path} does not load. {reason}")
    return run.outcomes


def _script(case: Case, answer: Value) -> Script:
    values = {"_arguments": case.input, "_expected": case.expected, "_actual": answer}
    inputs = {name: as_lists(value, LARGEST_AS_LISTS) for name, value in values.items()}
    return Script(inputs, f"return {case.rule.check}({', '.join(inputs)})")


def verdict_in(reply: Outcome, answer: Value) -> Literal[True] | str:
    if reply.kind != "returned":  # the check has accepted the right answer, so this one is odd
        returned = describe(as_lists(answer, LARGE_ARRAY))
        return f"returned {returned}, which is not of the form asked for"
    if isinstance(reply.value, str):
        return reply.value[:500]
    # Only True passes: `return False, "why"` is truthy too.
    return True if as_lists(reply.value, 1) in (True,) else ""
