"""Writes to a learner's folder. Nothing here destroys their work."""

import os
from codecs import BOM_UTF8
from itertools import count

from grader.course.folder import STATE_FOLDER


def create(path: str, content: str | bytes) -> bool:
    """Write a file unless it exists. Return whether it was written."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    try:
        with open(path, "xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    except FileExistsError:
        return False
    return True


def back_up(path: str, home: str) -> str:
    """Move a file into the workspace's backups, under a name that no earlier backup has."""
    stem, suffix = os.path.splitext(os.path.basename(path))
    names = (os.path.join(home, STATE_FOLDER, "backups", f"{stem}.{n}{suffix}") for n in count(1))
    backup = next(name for name in names if create(name, ""))
    os.replace(path, backup)
    return backup


def is_untouched(code: bytes, stub: str) -> bool:
    return code.removeprefix(BOM_UTF8).strip().splitlines() == stub.encode().strip().splitlines()
