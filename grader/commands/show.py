"""`grade show`."""

from argparse import Namespace

from rich.markdown import Markdown
from rich.theme import Theme

from grader import LATER_COMMANDS
from grader.course.course import Course, find_course
from grader.intake.targets import Targets
from grader.model.exercise import Exercise
from grader.practice.examples import examples_of
from grader.report import statement, terminal
from grader.report.lines import Line, inert
from grader.run.runner import Runner

# Rich's own are yellow, cyan and a black background, which suit only a dark terminal.
_THEME = {
    "markdown.code": "color(31)",
    "markdown.item.bullet": "bold",
    "markdown.item.number": "bold",
    "markdown.table.header": "bold",
}


def run(options: Namespace) -> int:
    course = find_course(options.course)
    with Runner() as runner:
        for position, name in enumerate(course.expand([options.name])):
            if position:
                terminal.show([[]])
            show_exercise(course, course.load(name), runner)
    return 0


def show_exercise(course: Course, exercise: Exercise, runner: Runner) -> None:
    width = terminal.width()
    terminal.show(statement.heading(exercise, width))
    text = Markdown(terminal.printable(inert(exercise.statement)), "ansi_light", hyperlinks=False)
    with terminal.console().use_theme(Theme(_THEME)):
        terminal.console().print(text, width=width)
    terminal.show(statement.signatures(exercise))
    examples = statement.examples(exercise, examples_of(exercise, runner), width)
    terminal.show([*examples, *statement.rules(exercise, width), [], _step(course, exercise.name)])


def _step(course: Course, name: str) -> Line:
    if course.home is None:
        return [("Start with:  ", "dim"), ("grade init my-exercises", "cyan")]
    ranking = Targets(course).workspace([name]).rankings[name]
    path = ranking[0][0].source.path if ranking else course.work_path(name)  # the likeliest file
    command = f"grade --exercise {name}" if name in LATER_COMMANDS else f"grade {name}"
    return [(f"Write it in {path}, then run:  ", "dim"), (command, "cyan")]
