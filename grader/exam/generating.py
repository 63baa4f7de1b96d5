"""Draws an exercise's generated cases."""

from grader.course.cases import with_arrays
from grader.course.scripts import case_problem
from grader.exam.trusted import case_fault, support_policy, support_program
from grader.fault import Fault
from grader.model.exercise import Case, Exercise
from grader.model.program import Policy, Script, Task
from grader.model.values import Opaque, Value, atoms
from grader.run.runner import Runner

MAX_GENERATED = 1000


def generated_cases(exercise: Exercise, policy: Policy, runner: Runner) -> list[Case]:
    if not exercise.generate:
        return []
    inputs = _draw(exercise, exercise.generate, policy, runner)
    weight = sum(case.weight for case in exercise.cases) / len(inputs)
    cases = []
    for number, arguments in enumerate(inputs, 1):
        case = Case(
            name=f"generated #{number}",
            input=arguments,
            rule=exercise.rule,
            run=exercise.run,
            weight=weight,
            generated=True,
            line=exercise.lines["generate"],
            run_line=exercise.run_line,
        )
        try:
            if problem := case_problem(exercise, case):
                raise ValueError(problem[1].rstrip("."))
            if objects := [atom for atom in atoms(arguments) if type(atom) is Opaque]:
                raise ValueError(f"an input is {objects[0]}, which is not data. Make it in 'run'")
            cases.append(case._replace(input=with_arrays(arguments, exercise.arrays)))
        except ValueError as error:
            raise case_fault(exercise, case, f"in {case.name}", str(error)) from None
    return cases


def _draw(exercise: Exercise, generator: str, policy: Policy, runner: Runner) -> list[Value]:
    body = f"""import itertools, random
return list(itertools.islice({generator}(random.Random(_seed)), {MAX_GENERATED + 1}))"""
    task = Task(support_program(exercise, [generator]), [Script({"_seed": policy.seed}, body)])
    run = runner.run(task, support_policy(exercise, policy))
    outcome = next(iter(run.outcomes), run.load)
    inputs = outcome.value
    if outcome.kind != "returned":
        cause = outcome.located if run.outcomes else outcome.message or "it is only a placeholder"
        problem = f"the generator fails on seed {policy.seed}: {cause.rstrip('.')}."
    elif 0 < len(inputs) <= MAX_GENERATED and all(type(each) is dict for each in inputs):
        return list(inputs)
    else:
        problem = f"{generator} must yield between 1 and {MAX_GENERATED} dicts of arguments."
    raise Fault(f"{exercise.path}:{exercise.lines['generate']}: {problem}")
