from argparse import Namespace

from rich.markdown import Markdown

from grader.course.course import Course, find_course
from grader.course.given import array_files
from grader.model.exercise import Case, Exercise
from grader.report import statement, terminal
from grader.report.lines import Line, inert

MAX_EXAMPLES = 3


def run(options: Namespace) -> int:
    course = find_course(options.course)
    for position, name in enumerate(course.expand([options.name])):
        terminal.show([[]] if position else [])
        _show(course, course.load(name))
    return 0


def _show(course: Course, exercise: Exercise) -> None:
    width = terminal.width()
    terminal.show(statement.heading(exercise, width))
    text = Markdown(
        terminal.printable(inert(exercise.statement)),
        hyperlinks=False,
        inline_code_theme="ansi_dark",
        code_theme="ansi_dark",
    )
    terminal.console().print(text, width=width)
    if course.home is None:
        step: Line = [("Start with:  ", "dim"), ("grade init my-exercises", "cyan")]
    else:
        where = f"Write it in {course.work_path(exercise.name)}, then run:  "
        step = [(where, "dim"), (f"grade {exercise.name}", "cyan")]
    examples = statement.examples(exercise, _examples(exercise), width)
    terminal.show([*examples, *statement.rules(exercise, width), [], step])


def _examples(exercise: Exercise) -> tuple[Case, ...]:
    """The visible cases that have an explanation, or else the first ones."""
    visible = [case for case in exercise.cases if not case.hidden]
    cases = tuple([case for case in visible if case.explanation] or visible)[:MAX_EXAMPLES]
    is_on_disk = any(array_files([(case.input, case.expected) for case in cases]))
    if not is_on_disk and all(case.stored or case.raises for case in cases):
        return cases
    from grader.exam.preparing import prepare
    from grader.run.runner import Runner

    with Runner() as runner:
        return prepare(exercise._replace(cases=cases, generate=None), 0, runner).exercise.cases
