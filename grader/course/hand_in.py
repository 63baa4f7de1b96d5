"""The files in what a learner handed in, be it a folder or a cloned repository."""

import os
import re
from collections.abc import Iterable, Iterator

from grader.course.submission import SUFFIXES

MAX_FILES = 200
MAX_PATH = 1000
_JUNK = (
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
    "desktop.ini",
)
# In a copy of a course these are the instructor's files, and solutions/ would earn full marks.
_COURSE_FOLDERS = "solutions", "cases", "grader", "tests", "benchmarks", "docs"
_COURSE_ROOT = re.compile(r"(?s)(?:(.*?)/)??(?:exercises|cases)/")


def is_junk(name: str) -> bool:
    return name in _JUNK or name.startswith((".", "~$"))


def walk(folder: str) -> Iterator[tuple[str, bool]]:
    """Each file's path below the folder, with / between names, and whether it is a regular file.

    No link is followed: one could point at the reference, or at a classmate's work.
    """
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(os.path.join(folder, prefix)) as scan:
                entries = [entry for entry in scan if not is_junk(entry.name)]
        except OSError:
            yield prefix + "(unreadable folder)", False
            continue
        if prefix and not entries:
            yield prefix, False  # a learner who handed in nothing is still a learner
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                pending.append(f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name, entry.is_file(follow_symlinks=False)


def own_work(files: Iterable[tuple[str, bool]]) -> tuple[list[str], list[str]]:
    """The paths worth reading, the shallowest first, and a note on each one that is not."""
    regular = {path: is_file for path, is_file in files if path and not path.endswith("/")}
    paths: list[str] = []
    notes: dict[str, None] = {}
    for path in [path for path in regular if len(path) > MAX_PATH]:
        notes[f"{path[:60]}... was not graded: its path is over {MAX_PATH:,} characters."] = None
        del regular[path]
    roots = {found[1] or "" for found in map(_COURSE_ROOT.match, regular) if found}
    for path in sorted(regular, key=lambda path: path.count("/")):
        parts = path.split("/")
        borrowed = (
            i
            for i, name in enumerate(parts[:-1])
            if name in _COURSE_FOLDERS and "/".join(parts[:i]) in roots
        )
        if (i := next(borrowed, None)) is not None:
            notes[f"{'/'.join(parts[: i + 1])}/ was not graded: it belongs to the course."] = None
        elif not regular[path]:
            notes[f"{path} was not graded: it is a link or a special file."] = None
        elif not path.lower().endswith(SUFFIXES):
            notes[f"{path} was not graded: it is not a .py or .ipynb file."] = None
        elif len(paths) == MAX_FILES:
            notes[f"Only {MAX_FILES} code files were read, the shallowest first."] = None
        else:
            paths.append(path)
    listed = list(notes)
    more = [f"{len(listed) - MAX_FILES:,} more files were not graded."] * (len(listed) > MAX_FILES)
    return paths, listed[:MAX_FILES] + more
