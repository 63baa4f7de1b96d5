"""The course's files that a worker may read: those in `files`, and those that a check names."""

import ast
import os
import posixpath
from collections.abc import Iterable, Iterator

from grader.course import yaml_reader
from grader.course.files import is_inside, is_junk, walk
from grader.course.folder import CourseFolder
from grader.course.section import Section
from grader.fault import Fault
from grader.model.program import GivenFile
from grader.model.values import ArrayFile, Table, Value

MAX_BYTES = 2**30
MAX_FILES = 100_000
_MAX_LINK_DEPTH = 10  # links may go round in a circle


def listed_files(course: CourseFolder, listed: Iterable[str]) -> tuple[GivenFile, ...]:
    """Raises ValueError, with a sentence, for a path that may not be listed."""
    links = {normalized(path): None for path in listed}
    outermost = [a for a in links if not any(a.startswith(f"{b}/") for b in links)]
    paths = {path: link for link in outermost for path in _expanded(course, link)}
    for path in paths:
        for folder in ("solutions", "cases"):
            if is_inside(course.path(path), course.path(folder)):
                raise ValueError(f"{path} is under {folder}/, which learners must not see. Move it")
    if secret := _first_secret(course, paths):
        raise ValueError(f"{secret} holds a hidden input or an answer. Move it elsewhere")
    return _read(course, paths)


def is_secret(course: CourseFolder, path: str) -> bool:
    return is_inside(course.path(path), course.path("solutions")) or bool(
        _first_secret(course, [path])
    )


def _first_secret(course: CourseFolder, paths: Iterable[str]) -> str | None:
    """Files are told by their identity, so that no link gets round it."""
    identities = {_identity(course.path(path)): path for path in paths}
    secrets = filter(os.path.exists, _secret_arrays(course)) if identities else ()
    return next((identities[key] for key in map(_identity, secrets) if key in identities), None)


def _identity(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino


def named_files(course: CourseFolder, tree: ast.AST) -> tuple[GivenFile, ...]:
    """The data that a piece of code names in a string, from the course's root or from cases/."""
    strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    names = [text for text in strings if isinstance(text, str) and 0 < len(text) < 200]
    paths: dict[str, str] = {}
    for name in sorted(names):
        for path in (posixpath.normpath(name), posixpath.normpath(f"cases/{name}")):
            if name.strip("./") and _stays_inside(path) and os.path.exists(course.path(path)):
                paths |= {each: each for each in _expanded(course, path) if _is_data(course, each)}
    return _read(course, paths)


def _is_data(course: CourseFolder, path: str) -> bool:
    is_case_file = course.path(*path.split("/")) in course.case_files.values()
    return not (is_case_file or path.endswith(".py"))


def normalized(path: str) -> str:
    path = posixpath.normpath(path.replace("\\", "/"))
    if not _stays_inside(path):
        raise ValueError(f"{path} is not a path below the course's root")
    return path


def _stays_inside(path: str) -> bool:
    return not os.path.isabs(path) and path.partition("/")[0] not in (".", "..")


def _expanded(course: CourseFolder, path: str, depth: int = 0) -> Iterator[str]:
    """The instructor's own links are followed."""
    if os.path.isfile(course.path(path)):
        yield path
    elif os.path.isdir(course.path(path)) and depth < _MAX_LINK_DEPTH:
        for name, _ in sorted(walk(course.path(path))):
            if not name.endswith("/") and not is_junk(name):
                yield from _expanded(course, f"{path}/{name}", depth + 1)
    else:
        raise ValueError(f"there is no file {course.path(path)}")


def _read(course: CourseFolder, links: dict[str, str]) -> tuple[GivenFile, ...]:
    if not links:
        return ()
    from hashlib import sha256

    if len(links) > MAX_FILES or sum(os.path.getsize(course.path(p)) for p in links) > MAX_BYTES:
        raise ValueError(f"that is over {MAX_BYTES >> 30} GB or {MAX_FILES:,} files")
    files = []
    for path, link in links.items():
        with open(course.path(path), "rb") as file:
            content = file.read()
        digest = sha256(content).hexdigest()
        files.append(GivenFile(path=path, content=content, digest=digest, link=link))
    return tuple(files)


def _secret_arrays(course: CourseFolder) -> Iterator[str]:
    """Of the whole course, since one exercise's files could give away another's."""
    for path in course.case_files.values():
        content = yaml_reader.read_bytes(path)
        if b".npy" not in content.replace(b"\0", b""):  # parsing them all would be slow
            continue
        try:
            cases = yaml_reader.parse_yaml(content, path)["cases"]
            cases = [case for case in cases if isinstance(case, Section)]
        except (Fault, LookupError, TypeError):  # that exercise will report it
            continue
        for case in cases:
            secret = [case.get("expected"), case.get("input") if case.get("hidden") else None]
            yield from (course.path(file.path) for file in array_files(secret))


def array_files(value: Value) -> Iterator[ArrayFile]:
    if isinstance(value, ArrayFile):
        yield value
    elif isinstance(value, Table):
        yield from array_files([value.index, *value.columns])
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            if type(item) is not float:
                yield from array_files(item)
