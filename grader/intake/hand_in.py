"""Reads the code in what a learner handed in, be it a folder, a repository or an archive."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from grader.course.course import Course
from grader.course.files import walk
from grader.course.folder import COLAB_KIT, SYLLABUS_FILE, WORKSPACE_FILE
from grader.course.sources import SUFFIXES, size_limit, source_from
from grader.model.program import Source

MAX_FILES = 5000
MAX_CODE_BYTES = 32 * 2**20
MAX_PATH = 1000
MAX_NOTES = 200
# In a copy of a course these are the instructor's files, and solutions/ would earn full marks.
_COURSE_FOLDERS = "solutions", "cases", "grader", "tests", "benchmarks", "docs", "examples"
_HANDED_OUT = "cases", "README.md", COLAB_KIT, SYLLABUS_FILE, WORKSPACE_FILE
_COURSE_ROOT = re.compile(r"(?s)(?:(.*?)/)??(?:exercises|cases)/")


class Version(NamedTuple):
    """Orders those files of one upload that are tries at the same work, and no others."""

    work: str
    number: int  # higher for a later one


class File(NamedTuple):
    path: str  # with / between names
    # Gives at most so many bytes, or raises OSError. None for a link or any other special file.
    read: Callable[[int], bytes] | None
    upload: int = 0  # higher for a later one
    version: Version | None = None


class Work(NamedTuple):
    sources: list[Source]
    notes: list[str]  # on the files that were not read
    versions: Mapping[str, Version] = {}  # by path, where a download tells
    given: Collection[str] = ()  # the paths that came with the learner's copy of the course


def files_in(folder: str) -> list[File]:
    return [
        File(name, partial(_read_start, os.path.join(folder, name)) if is_file else None)
        for name, is_file in walk(folder)
    ]


def _read_start(path: str, most: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


def read_work(listed: Iterable[File], course: Course, notes_other_files: bool = True) -> Work:
    files = [file for file in listed if file.path and not file.path.endswith("/")]
    short = (file.path for file in files if len(file.path) <= MAX_PATH)
    roots = {found[1] or "" for found in map(_COURSE_ROOT.match, short) if found}
    given = {file.path for file in files if file.read and _is_given(file.path, roots, course)}
    sources: list[Source] = []
    notes: dict[str, None] = {}
    held = 0
    for file in sorted(files, key=lambda file: (file.path.count("/"), file.path)):
        if not file.path.lower().endswith(SUFFIXES) and not notes_other_files:
            continue
        if reason := _why_not_read(file, roots):
            if file.path not in given:
                notes[reason] = None
        elif len(sources) == MAX_FILES or held > MAX_CODE_BYTES:
            limit = f"{MAX_FILES:,} files or {MAX_CODE_BYTES >> 20} MB"
            notes = {f"Only {limit} of code were read, the shallowest first.": None, **notes}
            break
        else:
            sources.append(read(file))
            held += len(sources[-1].code)
    versions = {file.path: file.version for file in files if file.version}
    return Work(sources, clipped(list(notes)), versions, given)


def _is_given(path: str, course_roots: set[str], course: Course) -> bool:
    """Whether a handout or a workspace has it, so that it is no news that it was not graded."""
    if len(path) > MAX_PATH:
        return False
    parts = path.split("/")
    for depth, name in enumerate(parts):
        if "/".join(parts[:depth]) in course_roots:
            inner = "/".join(parts[depth:])
            is_stub = any(inner == f"exercises/{each.file}" for each in course.headings.values())
            if is_stub or name in _HANDED_OUT or os.path.isfile(course.path(inner)):
                return name == "cases" or name not in _COURSE_FOLDERS
    return False


def clipped(notes: list[str]) -> list[str]:
    if len(notes) <= MAX_NOTES:
        return notes
    return [*notes[:MAX_NOTES], f"{len(notes) - MAX_NOTES:,} more files were not graded."]


def _why_not_read(file: File, course_roots: set[str]) -> str | None:
    path = file.path
    if len(path) > MAX_PATH:
        return f"{path[:60]}... was not graded: its path is over {MAX_PATH:,} characters."
    parts = path.split("/")
    for depth, name in enumerate(parts[:-1]):
        if name in _COURSE_FOLDERS and "/".join(parts[:depth]) in course_roots:
            return f"{'/'.join(parts[: depth + 1])}/ was not graded: it belongs to the course."
    if file.read is None:
        return f"{path} was not graded: it is a link or a special file."
    if not path.lower().endswith(SUFFIXES):
        return f"{path} was not graded: it is not a .py or .ipynb file."
    return None


def read(file: File) -> Source:
    assert file.read
    try:
        source = source_from(file.path, file.read(size_limit(file.path) + 1))
    except OSError:
        source = Source(file.path, problem="The file is damaged, encrypted or unreadable.")
    return source._replace(upload=file.upload)
