"""`grade hint`."""

from argparse import Namespace

from grader.course.course import Course, find_course
from grader.fault import Fault
from grader.practice.hints import one_more
from grader.report import terminal
from grader.report.statement import hint_lines


def run(options: Namespace) -> int:
    course = find_course(options.course)
    name = one_exercise(course, options.name)
    course.work_folder()  # refuses if there is no workspace, which is where the count is kept
    terminal.show(hint_lines(*one_more(course, name), terminal.width()))
    return 0


def one_exercise(course: Course, text: str) -> str:
    name, *others = course.expand([text])
    if others:
        raise Fault(f"{text} is an assignment. Name one of: {', '.join([name, *others])}.")
    return name
