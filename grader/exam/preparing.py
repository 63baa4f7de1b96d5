"""Makes an Exam: draws the generated cases, and gets every answer from the reference."""

from collections.abc import Sequence

from grader.course.stub import UNROUNDED
from grader.exam.array_files import with_files_read
from grader.exam.checks import run_checks, verdict_in
from grader.exam.exam import Exam
from grader.exam.fitting import fitted
from grader.exam.generating import generated_cases
from grader.exam.terms import policy_for, script_for
from grader.exam.trusted import case_fault, reference_program, trusted
from grader.fault import Fault, located
from grader.judge.compare import matches, rounded
from grader.judge.forms import as_lists
from grader.judge.misfits import misfit
from grader.model.exercise import Case, Exercise, Rule
from grader.model.outcome import Outcome
from grader.model.program import ANY_SIZE, Policy, Script, Task
from grader.model.values import Value, size
from grader.run.runner import Runner
from grader.syntax import scanning

_SPARE_ENTRIES = 20_000  # so that an answer of the wrong shape still arrives, and can be diagnosed


def prepare(exercise: Exercise, seed: int, runner: Runner) -> Exam:
    # With no reference, any answer that depends on chance was stored at seed 0, as a handout's is.
    seed = seed if exercise.reference else 0
    written = [
        case._replace(
            input=with_files_read(case.input, exercise),
            expected=with_files_read(case.expected, exercise),
        )
        for case in exercise.cases
    ]
    cases = [*written, *generated_cases(exercise, policy_for(exercise, written, seed), runner)]
    policy = policy_for(exercise, cases, seed)
    if needed := set(policy.required) & set(policy.costly):
        message = f"the cases need {min(needed)}, so nobody could earn the bonus. Remove it."
        raise located(exercise.path, exercise.lines["bonus"], message)
    cases = [fitted(case) for case in _answered(exercise, cases, trusted(policy), runner)]
    _prove_rules(exercise, cases, policy, runner)
    largest = max(max(size(case.expected), case.effort.entries) for case in cases)
    return Exam(
        exercise=exercise._replace(cases=tuple(cases)),
        policy=policy,
        entries=_SPARE_ENTRIES + 4 * largest,
        mistake_outcomes={},
    )


def _answered(exercise: Exercise, cases: list[Case], policy: Policy, runner: Runner) -> list[Case]:
    if not exercise.reference:
        return cases
    has_unrounded = UNROUNDED in scanning.definitions(exercise.reference[0].source)
    exact = [case for case in cases if has_unrounded and _rounds(case.rule) and not case.raises]
    exact_names = {case.name for case in exact}
    # A script runs even if its answer is stored, so that a fault in it is never a learner's.
    plain = [
        case
        for case in cases
        if case.name not in exact_names and (case.run or not (case.stored or case.raises))
    ]
    answered = {case.name: case for case in cases}
    for asked, aliases in ((plain, {}), (exact, {exercise.function: UNROUNDED})):
        answers = _answers(exercise, asked, aliases, policy, runner)
        for case, answer in zip(asked, answers, strict=True):
            # A stored answer stands, but gains the digits that rounding took from it.
            is_refined = aliases and not misfit(answer, case.rule)
            if not case.stored or (is_refined and matches(answer, case.expected, case.rule)):
                answered[case.name] = case._replace(expected=answer)
    return list(answered.values())


def _answers(
    exercise: Exercise,
    cases: Sequence[Case],
    aliases: dict[str, str],
    policy: Policy,
    runner: Runner,
) -> list[Value]:
    if not cases:
        return []
    program = reference_program(exercise)._replace(aliases=aliases)
    run = runner.run(Task(program, trusted_scripts(exercise, cases)), policy)
    if run.load.kind != "ready":
        reason = run.load.message or f"{exercise.function} is only a placeholder."
        raise Fault(f"{program.source.path}: the reference does not load. {reason}")
    for case, outcome in zip(cases, run.outcomes, strict=True):
        if not _is_as_planned(case, outcome):
            who = "'run', on the reference," if case.run else "the reference"
            line = outcome.script_line and case.run_line + outcome.script_line - 1
            cause = outcome.located or f"it should raise {case.raises}"
            raise case_fault(exercise, case, f"{who} fails on {case.name!r}", cause, line)
    return [outcome.value for outcome in run.outcomes]


def trusted_scripts(exercise: Exercise, cases: Sequence[Case]) -> list[Script]:
    scripts = (script_for(exercise, case, ANY_SIZE) for case in cases)
    return [
        each._replace(hidden=False, generated=False, unchanged_inputs=False) for each in scripts
    ]


def _is_as_planned(case: Case, outcome: Outcome) -> bool:
    if case.raises:
        return case.raises.rpartition(".")[2] in outcome.exception
    return outcome.kind == "returned"


def _rounds(rule: Rule) -> bool:
    return rule.decimals is not None or any(map(_rounds, rule.parts.values()))


def _prove_rules(exercise: Exercise, cases: Sequence[Case], policy: Policy, runner: Runner) -> None:
    answering = [case for case in cases if not case.raises]
    for case in answering:
        if problem := misfit(case.expected, case.rule):
            raise case_fault(exercise, case, f"case {case.name!r}", problem)
    answers = [(c, rounded(as_lists(c.expected), c.rule)) for c in answering if c.rule.check]
    replies = run_checks(exercise, policy, answers, runner)
    for (case, answer), reply in zip(answers, replies, strict=True):
        if verdict_in(reply, answer) is not True:
            problem = f"{case.rule.check} must return True for the expected answer"
            cause = f"{problem}, but: {reply.located}" if reply.message else problem
            raise case_fault(exercise, case, f"case {case.name!r}", cause)
