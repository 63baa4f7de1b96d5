"""`grade init`."""

import json
import os
from argparse import Namespace

from grader.authoring.notebooks import Stubs, notebook_stubs
from grader.course.course import Course, find_course
from grader.course.folder import WORKSPACE_FILE, course_at
from grader.course.workspace import create
from grader.fault import Fault
from grader.model.exercise import Exercise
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
        _point_at(course, folder)
    stubs = _as_notebooks(course) if options.notebook else _as_modules(exercises)
    work = course.work_folder()
    new = {path for path, text in stubs.files.items() if create(os.path.join(work, path), text)}
    for file in (file for exercise in exercises for file in exercise.files):
        create(os.path.join(folder, file.path), file.content)
    progress(course)  # so that the first `grade list` is as quick as the rest
    added = sum(path in new for path in stubs.answered_in.values())
    summary = f"Added {counted(added, 'exercise')} of {course.label} to {work}"
    if kept := len(exercises) - added:
        summary += f", and kept your {kept} as they were"
    step = "jupyter lab exercises" if options.notebook else "grade list"
    if not os.path.samefile(folder, "."):
        step = f"{command_line(['cd', folder])} && {step}"
    show([[(f"{summary}.", "")], [("Next:  ", "dim"), (step, "cyan")]])
    return 0


def _point_at(course: Course, folder: str) -> None:
    """Makes the folder a workspace. The built-in course has no path, since an upgrade moves it."""
    root = None if course.is_built_in else os.path.abspath(course.root)
    create(os.path.join(folder, WORKSPACE_FILE), json.dumps({"format": 1, "course": root}) + "\n")


def _as_modules(exercises: list[Exercise]) -> Stubs:
    return Stubs(
        files={path: text for exercise in exercises for path, text in exercise.stubs.items()},
        answered_in={exercise.name: exercise.file for exercise in exercises},
    )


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
