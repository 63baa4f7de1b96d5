import json
import os
import shlex
from argparse import Namespace

from grader.course.folder import WORKSPACE_FILE, Course, builtin_root, find_course
from grader.course.workspace import create
from grader.report.lines import counted
from grader.report.terminal import show


def run(options: Namespace) -> int:
    folder = options.folder
    if not os.path.isdir(os.path.join(folder, "cases")):
        root = find_course(options.course).root if options.course else builtin_root()
        pointer = None if root == builtin_root() else os.path.abspath(root)
        create(
            os.path.join(folder, WORKSPACE_FILE),
            json.dumps({"format": 1, "course": pointer}) + "\n",
        )
    course: Course = find_course(folder)
    added = [
        name for name in course.names if create(course.work_path(name), course.load(name).stub)
    ]
    kept = len(course.names) - len(added)
    summary = f"Added {counted(len(added), 'exercise')} to {course.work_folder()}"
    show(
        [
            [(summary + (f", and kept your {kept} as they were." if kept else "."), "")],
            [("Next:  ", "dim"), (f"cd {shlex.quote(folder)} && grade list", "cyan")],
        ]
    )
    return 0
