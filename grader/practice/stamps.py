"""Tells that files have changed without reading them. It is quick to import."""

import os
from collections.abc import Iterable

from grader.course.files import walk
from grader.course.folder import SYLLABUS_FILE, CourseFolder

Stamps = dict[str, list[int]]  # by path; empty for a file that is not there


def stamps_of(paths: Iterable[str]) -> Stamps:
    stamps = {}
    for path in paths:
        try:
            status = os.stat(path)
            stamps[path] = [status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino]
        except OSError:
            stamps[path] = []
    return stamps


def files_below(*folders: str) -> list[str]:
    roots = (os.path.join(os.path.abspath(folder), "") for folder in folders)
    return [root + name for root in roots for name, _ in walk(root)]


def course_stamps(course: CourseFolder, others: Iterable[str] = ()) -> Stamps:
    paths = files_below(course.path("cases"), course.path("solutions"))
    return stamps_of({*paths, os.path.abspath(course.path(SYLLABUS_FILE)), *others})
