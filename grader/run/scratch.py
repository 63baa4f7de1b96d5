"""The one folder that learner code may write to."""

import os
from contextlib import suppress

MAX_BYTES = 32 * 2**20
MAX_FILES = 500
MAX_OPEN = 32
OVERFULL = f"wrote over {MAX_BYTES >> 20} MB or {MAX_FILES} files"


def root_in(folder: str) -> str:
    return os.path.join(folder, "root")  # what a jailed worker sees as /


def path_in(folder: str) -> str:
    return os.path.join(root_in(folder), "scratch")


def create(folder: str) -> None:
    os.mkdir(folder, 0o700)
    os.makedirs(path_in(folder))


def overfull(path: str) -> bool:
    files = size = 0
    folders = [path]
    while folders:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    files += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if files > MAX_FILES or size > MAX_BYTES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):  # removed while we looked
            continue
        except OSError:  # made unreadable, or too deep to measure
            return True
    return False


def empty(path: str) -> None:
    """Unlike shutil.rmtree, this copes with any depth: it lifts each subfolder to the top."""
    while entries := list(os.scandir(path)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
                continue
            os.chmod(entry.path, 0o700)
            for inner in list(os.scandir(entry.path)):
                if inner.is_dir(follow_symlinks=False):
                    os.chmod(inner.path, 0o700)
                    os.rename(inner.path, os.path.join(path, os.urandom(8).hex()))
                else:
                    os.unlink(inner.path)
            os.rmdir(entry.path)


def remove(folder: str) -> None:
    with suppress(FileNotFoundError):
        empty(folder)
        os.rmdir(folder)
