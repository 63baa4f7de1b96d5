"""Digests that tell whether a stored result still holds."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from grader.course.course import Course
from grader.course.folder import PACKAGE
from grader.course.given import array_files


def digest(parts: Iterable[bytes | str]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="backslashreplace")
        whole.update(b"%d:" % len(data) + data)
    return whole.hexdigest()


def grader_files() -> list[Path]:
    suffixes = ".py", ".html", ".css", ".js", ".sh"
    files = (path for path in Path(PACKAGE).rglob("*") if path.suffix in suffixes)
    return sorted(path for path in files if path.relative_to(PACKAGE).parts[0] != "builtin")


@cache
def of_grader() -> str:
    """Of the source itself, since a version number does not change with every commit."""
    return digest(path.read_bytes() for path in grader_files())


def files_of(course: Course, name: str) -> list[str]:
    """Every file of the course that a grade on this exercise depends on."""
    paths: list[str] = []
    for exercise in map(course.load, course.with_needs([name])):
        paths += [exercise.path, *(module.source.path for module in exercise.reference)]
        data = [file.path for file in exercise.files]
        data += [file.path for file in array_files([(c.input, c.expected) for c in exercise.cases])]
        if support := exercise.support:
            paths.append(support.module.source.path)
            data += [file.path for file in support.files]
        paths += map(course.path, data)
    return list(dict.fromkeys(map(os.path.normpath, paths)))


def of_exercise(course: Course, name: str) -> str:
    contents = (Path(path).read_bytes() for path in files_of(course, name))
    return digest([of_grader(), name, *course.load(name).stubs.values(), *contents])
