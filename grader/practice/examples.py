"""The cases that a statement shows."""

from grader.course.given import array_files
from grader.exam.preparing import prepare
from grader.model.exercise import Case, Exercise
from grader.run.runner import Runner

MAX_EXAMPLES = 3


def examples_of(exercise: Exercise, runner: Runner) -> tuple[Case, ...]:
    """The visible cases that have an explanation, or else the first ones, with their answers."""
    visible = [case for case in exercise.cases if not case.hidden]
    cases = tuple([case for case in visible if case.explanation] or visible)[:MAX_EXAMPLES]
    is_on_disk = any(array_files([(case.input, case.expected) for case in cases]))
    if not is_on_disk and all(case.stored or case.raises for case in cases):
        return cases
    return prepare(exercise._replace(cases=cases, generate=None), 0, runner).exercise.cases
