import os
from argparse import Namespace

from grader.course.folder import find_course
from grader.course.submission import read_submission
from grader.course.workspace import back_up, create, is_untouched
from grader.report.terminal import show


def run(options: Namespace) -> int:
    course = find_course(options.course)
    stub = course.load(options.name).stub
    path = course.work_path(options.name)
    if os.path.lexists(path) and not is_untouched(read_submission(path).code, stub):
        show([[("Your work is kept in ", ""), (back_up(path, course.home or ""), "cyan")]])
    create(path, stub)
    show([[(f"{path} is the stub again.", "")]])
    return 0
