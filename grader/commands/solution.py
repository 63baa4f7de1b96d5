"""`grade solution`."""

from argparse import Namespace

from grader.commands.hint import one_exercise
from grader.course.course import find_course
from grader.grading.session import Session
from grader.practice.solution import NotEarned, earned_solution
from grader.report import terminal
from grader.report.lines import Line, paragraph
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course = find_course(options.course)
    name = one_exercise(course, options.name)
    try:
        with Runner() as runner:
            solution = earned_solution(Session(course, 0, runner), name)
    except NotEarned as unpassed:
        rule = f"The solution is shown once {unpassed} passes every case on your own code alone."
        step: Line = [("Stuck?  ", "dim"), (f"grade hint {unpassed}", "cyan")]
        terminal.show([*paragraph(rule, "", terminal.width(), ""), step])
        return 1
    lines: list[Line] = [[(row, "")] for row in solution.code.split("\n")]
    if solution.left_out:
        lines += [[], [(f"# Not shown, as other exercises: {', '.join(solution.left_out)}", "dim")]]
    terminal.show(lines)
    return 0
