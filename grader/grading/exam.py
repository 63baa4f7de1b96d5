"""An exercise made ready to grade: its generated cases drawn, and every answer known."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.course.case_file import argument_problem
from grader.course.model import Case, Exercise, Limits, Parameter, Rule, Value
from grader.course.submission import Submission
from grader.course.yaml_reader import located
from grader.fault import Fault
from grader.judge import verdict
from grader.judge.compare import matches, rule_problem
from grader.run.outcome import Outcome, Run, size
from grader.run.runner import Runner

MAX_GENERATED = 1000
_SPARE_ENTRIES = 20_000
_DRAW = """

def _draw(seed):
    import itertools, random
    return list(itertools.islice({generate}(random.Random(seed)), {most}))
"""


class Exam(NamedTuple):
    exercise: Exercise
    seed: int
    entries: int  # the most that a submission may return from one call
    mistake_outcomes: dict[tuple[int, str, int], Outcome]  # a cache, filled by known_mistakes


def prepare(exercise: Exercise, seed: int, runner: Runner) -> Exam:
    cases = _answered(
        exercise, [*exercise.cases, *_generated(exercise, seed, runner)], seed, runner
    )
    for case in cases:
        if not case.raises and (problem := rule_problem(case)):
            problem = "see `grade check`" if case.hidden else problem
            raise located(exercise.path, case.line or 1, f"case {case.name!r}: {problem}.")
    largest = max(max(size(case.expected), size(case.input)) for case in cases)
    return Exam(exercise._replace(cases=tuple(cases)), seed, _SPARE_ENTRIES + 4 * largest, {})


def passes_all(exam: Exam, submission: Submission, cases: Sequence[Case], runner: Runner) -> bool:
    run = runner.run(exam.exercise, submission, cases, exam.seed, exam.entries)
    return bool(run.outcomes) and all(map(verdict.passes, cases, run.outcomes))


def run_trusted(
    exercise: Exercise, source: bytes, cases: Sequence[Case], seed: int, runner: Runner
) -> Run:
    """Run the instructor's code in a worker too, but free of the rules that bind a learner."""
    imports = tuple({"numpy", *exercise.imports})
    free = exercise._replace(imports=imports, forbid=(), unchanged_inputs=False, bonus=None)
    shown = [case._replace(hidden=False) if case.hidden else case for case in cases]
    return runner.run(free, Submission(f"{exercise.name}.py", source), shown, seed)


def _values(
    exercise: Exercise, source: bytes, role: str, cases: Sequence[Case], seed: int, runner: Runner
) -> list[Value]:
    run = run_trusted(exercise, source, cases, seed, runner)
    if run.load.kind != "ready":
        reason = run.load.message or f"{exercise.function} is only a placeholder."
        raise Fault(f"{exercise.path}: {role} does not load. {reason}")
    for case, outcome in zip(cases, run.outcomes, strict=True):
        if outcome.kind != "returned":
            cause = "see `grade check`" if case.hidden else outcome.located
            raise located(exercise.path, case.line or 1, f"{role} fails on {case.name!r}: {cause}.")
    return [outcome.value for outcome in run.outcomes]


def _generated(exercise: Exercise, seed: int, runner: Runner) -> list[Case]:
    if not exercise.generate or exercise.support is None:
        return []
    source = (
        exercise.support + _DRAW.format(generate=exercise.generate, most=MAX_GENERATED + 1).encode()
    )
    drawing = exercise._replace(
        function="_draw", parameters=(Parameter("seed"),), arrays=(), limits=Limits(30, 2048)
    )
    request = Case(f"seed {seed}", {"seed": seed})
    [inputs] = _values(drawing, source, "the generator", [request], seed, runner)
    if not 0 < len(inputs) <= MAX_GENERATED or not all(isinstance(each, dict) for each in inputs):
        wanted = f"between 1 and {MAX_GENERATED} dicts of arguments"
        raise Fault(f"{exercise.path}: {exercise.generate} must yield {wanted}.")
    for arguments in inputs:
        if problem := argument_problem(arguments, exercise.parameters):
            raise Fault(f"{exercise.path}: in a generated case, {problem}")
    weight = sum(case.weight for case in exercise.cases) / len(inputs)
    return [
        Case(f"generated #{number}", arguments, exercise.rule, weight=weight, generated=True)
        for number, arguments in enumerate(inputs, 1)
    ]


def _rounds(rule: Rule) -> bool:
    return rule.decimals is not None or any(map(_rounds, rule.parts.values()))


def _source_of(exercise: Exercise, case: Case) -> str | None:
    """The function in the reference that gives this case's answer, if one is needed."""
    if case.raises or exercise.reference is None:
        return None
    if _rounds(case.rule) and Submission("", exercise.reference).defines("unrounded"):
        return "unrounded"
    return None if case.stored else exercise.function


def _answered(exercise: Exercise, cases: list[Case], seed: int, runner: Runner) -> list[Case]:
    for function in (exercise.function, "unrounded"):
        asked = [i for i, case in enumerate(cases) if _source_of(exercise, case) == function]
        if not asked or exercise.reference is None:
            continue
        calling = exercise._replace(function=function)
        chosen = [cases[i] for i in asked]
        answers = _values(calling, exercise.reference, "the reference", chosen, seed, runner)
        for i, case, answer in zip(asked, chosen, answers, strict=True):
            # A stored answer stands, but gains the digits that rounding took from it.
            unrounded = case._replace(expected=answer)
            if not case.stored or (
                not rule_problem(unrounded) and matches(answer, case.expected, case.rule)
            ):
                cases[i] = unrounded
    return cases
