"""`grade init`."""

import json
import os
from argparse import Namespace

from grader.authoring.notebooks import Stubs, notebook_stubs
from grader.course.course import Course, find_course
from grader.course.folder import WORKSPACE_FILE, course_at
from grader.course.workspace import create
from grader.fault import Fault
from grader.practice.progress import progress
from grader.report.lines import counted
from grader.report.shell import command_line
from grader.report.terminal import show
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    folder = options.folder
    course = _course_for(folder, options.course)
    exercises = [course.load(name) for name in course.names]
    if course.home != course.root:
        pointer = None if course.is_built_in else os.path.abspath(course.root)
        marker = json.dumps({"format": 1, "course": pointer}) + "\n"
        create(os.path.join(folder, WORKSPACE_FILE), marker)
    stubs = {path: text for exercise in exercises for path, text in exercise.stubs.items()}
    holder = {exercise.name: exercise.file for exercise in exercises}
    if options.notebook:
        stubs, holder = _as_notebooks(course)
    new = {path for path in stubs if create(os.path.join(course.work_folder(), path), stubs[path])}
    for file in (file for exercise in exercises for file in exercise.files):
        create(os.path.join(folder, file.path), file.content)
    progress(course)  # so that the first `grade list` is as quick as the rest
    added = sum(path in new for path in holder.values())
    summary = f"Added {counted(added, 'exercise')} of {course.label} to {course.work_folder()}"
    kept = (
        f", and kept your {len(exercises) - added} as they were" if added < len(exercises) else ""
    )
    then = "jupyter lab exercises" if options.notebook else "grade list"
    step = then if os.path.samefile(folder, ".") else f"{command_line(['cd', folder])} && {then}"
    show([[(f"{summary}{kept}.", "")], [("Next:  ", "dim"), (step, "cyan")]])
    return 0


def _as_notebooks(course: Course) -> Stubs:
    with Runner() as runner:
        return notebook_stubs(course, course.names, runner)


def _course_for(folder: str, named: str | None) -> Course:
    """A folder that has a course keeps it. A new one gets what `grade list` would use."""
    if (own := course_at(folder)) is None:
        return Course(os.path.abspath(find_course(named).root), folder)
    if named and os.path.realpath(find_course(named).root) != os.path.realpath(own.root):
        raise Fault(f"{folder} belongs to {own.label}. Choose a new folder for {named}.")
    return Course(own.root, own.home)
