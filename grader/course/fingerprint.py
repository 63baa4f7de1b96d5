"""Digests that tell whether a stored result still holds."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from grader.course.folder import PACKAGE, Course
from grader.course.hand_in import walk


def digest(parts: Iterable[bytes | str]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="backslashreplace")
        whole.update(b"%d:" % len(data) + data)
    return whole.hexdigest()


def grader_files() -> list[Path]:
    files = (path for path in Path(PACKAGE).rglob("*") if path.suffix in (".py", ".html", ".sh"))
    return sorted(path for path in files if path.relative_to(PACKAGE).parts[0] != "builtin")


@cache
def of_grader() -> str:
    """Of the source itself, since a version number does not change with every commit."""
    return digest(path.read_bytes() for path in grader_files())


def of_exercise(course: Course, name: str) -> str:
    return digest([of_grader(), name, *(Path(path).read_bytes() for path in course.files_of(name))])


def of_data(course: Course) -> str:
    """Of the other files in cases/, which a custom check may read."""
    folder = Path(course.root, "cases")
    known = {Path(path) for name in course.names for path in course.files_of(name)}
    paths = sorted(folder / name for name, _ in walk(str(folder)))
    return digest(path.read_bytes() for path in paths if path.is_file() and path not in known)
