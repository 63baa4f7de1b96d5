"""The files in a download, be it a folder or an archive."""

import os
from contextlib import ExitStack
from functools import partial
from typing import IO, NamedTuple

from grader.classroom.archive import DOWNLOAD_LIMITS, entries_in
from grader.classroom.entry import Entry, Unreadable, stem_of
from grader.course.files import walk
from grader.fault import Fault


class Download(NamedTuple):
    path: str  # as it was typed
    name: str  # of the folder, or of the folder that the archive would unpack to
    entries: list[Entry]


def open_download(path: str, skip: str, stack: ExitStack) -> Download:
    """`skip` is a folder that is no part of the download, even if it lies inside."""
    name = os.path.basename(os.path.abspath(path))
    if os.path.isdir(path):
        ours = os.path.relpath(skip, path).replace(os.sep, "/") + "/"
        entries = [
            Entry(found, partial(open_file, path, found) if is_file else None)
            for found, is_file in sorted(walk(path))
            if not found.startswith(ours)
        ]
        for parent in {os.path.dirname(entry.path) for entry in entries if not entry.open}:
            folder = os.path.join(path, parent)
            if os.path.isdir(folder) and not os.access(folder, os.R_OK):  # no fault of a learner's
                raise Fault(f"{folder} cannot be read. Change its permissions.")
        return Download(path, name, entries)
    if not os.path.isfile(path):
        raise Fault(f"There is no folder or archive {path}.")
    try:
        file = stack.enter_context(open(path, "rb"))  # noqa: SIM115
        return Download(path, stem_of(name), entries_in(file, DOWNLOAD_LIMITS, stack))
    except Unreadable as reason:
        raise Fault(
            f"{path} cannot be read: {reason}. If it is sound, unpack it and grade the folder."
        ) from None


def open_file(folder: str, name: str) -> IO[bytes]:
    return open(os.path.join(folder, name), "rb")
