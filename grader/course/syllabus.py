"""course.yaml: a course's title, and its exercises in order, by assignment."""

import os
from collections.abc import Collection, Mapping
from typing import NamedTuple

from grader import COMMANDS
from grader.cache import Cache
from grader.course.schema import SYLLABUS_SCHEMA
from grader.course.section import Section
from grader.course.validation import refuse_newer_format, validate
from grader.course.yaml_reader import read_yaml
from grader.fault import located
from grader.syntax.spelling import did_you_mean


class Assignment(NamedTuple):
    title: str
    exercises: tuple[str, ...]


class Syllabus(NamedTuple):
    title: str = ""
    shows_solutions: bool = False  # after a pass
    assignments: Mapping[str, Assignment] = {}


def read_syllabus(path: str, exercises: Collection[str], cache: Cache) -> Syllabus:
    if not os.path.exists(path) or (document := read_yaml(path, cache)) is None:
        return Syllabus()
    refuse_newer_format(document, path)
    validate(document, SYLLABUS_SCHEMA, path, 1, "course.yaml")
    written = document.get("assignments", Section(1))
    assignments = {}
    for key, entry in written.items():
        name, listed = str(key), tuple(map(str, entry["exercises"]))
        # One that is named for its only exercise means the same either way.
        if name in COMMANDS or (name in exercises and listed != (name,)):
            message = f"{name!r} already names a command or an exercise. Rename the assignment."
            raise located(path, written.lines[key], message)
        if not listed:
            raise located(path, entry.lines["exercises"], f"{name} has no exercises. List them.")
        for exercise in listed:
            if exercise not in exercises:
                message = f"there is no exercise {exercise!r}. {did_you_mean(exercise, exercises)}"
                raise located(path, entry.lines["exercises"], message)
        assignments[name] = Assignment(entry.get("title", name), listed)
    shows_solutions = document.get("solutions") == "after_pass"
    return Syllabus(document.get("title", ""), shows_solutions, assignments)
