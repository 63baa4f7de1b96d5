"""Lists the files below a folder."""

import os
from collections.abc import Iterator

_JUNK = (
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
    "desktop.ini",
)


def is_junk(name: str) -> bool:
    return name in _JUNK or name.startswith((".", "~$"))


def is_inside(path: str, folder: str) -> bool:
    """Whether it is the folder or lies below it, by any route."""
    return os.path.join(os.path.realpath(path), "").startswith(
        os.path.join(os.path.realpath(folder), "")
    )


def walk(folder: str) -> Iterator[tuple[str, bool]]:
    """Each file's path below the folder, with / between names, and whether it is a regular file.

    No link is followed: one could point at the reference, or at a classmate's work.
    """
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(os.path.join(folder, prefix) or ".") as scan:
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
