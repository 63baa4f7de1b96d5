"""`grade reset`."""

import os
from argparse import Namespace

from grader.course.course import Course, find_course
from grader.course.sources import read_source
from grader.course.workspace import back_up, create, is_untouched
from grader.report.terminal import show


def run(options: Namespace) -> int:
    course = find_course(options.course)
    by_file = {course.headings[name].file: name for name in course.expand([options.name])}
    for name in by_file.values():
        _reset(course, name)
    return 0


def _reset(course: Course, name: str) -> None:
    exercise, path = course.load(name), course.work_path(name)
    if os.path.lexists(path) and not is_untouched(read_source(path).code, exercise.stub):
        show([[("Your work is kept in ", ""), (back_up(path, course.home or ""), "cyan")]])
    for file, stub in exercise.stubs.items():
        create(os.path.join(course.work_folder(), file), stub)
    sharing = [each.name for each in course.headings.values() if each.file == exercise.file]
    scope = f", for {', '.join(sharing)}" if len(sharing) > 1 else ""
    show([[(f"{path} is the stub again{scope}.", "")]])
