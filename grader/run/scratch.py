"""A launcher's temporary folder:

root/scratch/   the one place that a worker may write to, and its working directory
root/given/     what it may read: the current policy's files, to which scratch/ has links
store/          the files of other policies, out of its reach
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from grader.fault import Fault
from grader.model.program import GivenFile

MAX_BYTES = 32 * 2**20
MAX_FILES = 500
MAX_OPEN = 32
_MAX_LINKED_SINGLY = 50
OVERFULL = f"wrote over {MAX_BYTES >> 20} MB or {MAX_FILES} files"


def root_in(folder: str) -> str:
    return os.path.join(folder, "root")  # what a jailed worker sees as /


def path_in(folder: str) -> str:
    return os.path.join(root_in(folder), "scratch")


def given_in(folder: str) -> str:
    return given_beside(path_in(folder))


def given_beside(scratch: str) -> str:
    return os.path.join(os.path.dirname(scratch), "given")


def create(folder: str) -> None:
    os.mkdir(folder, 0o700)
    for path in (path_in(folder), given_in(folder), os.path.join(folder, "store")):
        os.makedirs(path)


def provide(folder: str, files: Sequence[GivenFile]) -> None:
    """Put these files, and no others, within the next worker's reach. Each is written only once."""
    given, store = given_in(folder), os.path.join(folder, "store")
    key = f"{hash(tuple((file.path, file.digest) for file in files)):x}"
    for other in set(os.listdir(given)) - {key}:
        os.rename(os.path.join(given, other), os.path.join(store, other))
    if not files:
        return
    if not os.path.exists(current := os.path.join(given, key)):
        if not os.path.exists(stored := os.path.join(store, key)):
            _write(stored, files)
        os.rename(stored, current)
    # File by file, code can save its own beside them. That would be slow for very many.
    is_few = len(files) <= _MAX_LINKED_SINGLY
    for name in {file.path if is_few else file.link for file in files}:
        _link(os.path.join(current, name), os.path.join(path_in(folder), name))


def _write(folder: str, files: Sequence[GivenFile]) -> None:
    for file in files:
        path = os.path.join(folder, file.path)
        _make_folders(os.path.dirname(path))
        with open(path, "wb") as copy:
            copy.write(file.content)
        os.chmod(path, 0o644)


def _link(target: str, path: str) -> None:
    _make_folders(os.path.dirname(path))
    if sys.platform != "win32":  # a relative link holds in a chroot too
        os.symlink(os.path.relpath(target, os.path.dirname(path)), path)
    else:  # where links take a privilege
        import shutil

        (shutil.copytree if os.path.isdir(target) else shutil.copyfile)(target, path)


def _make_folders(path: str) -> None:
    """Open to all, since a jailed worker is another user. The outermost folder is private."""
    if not os.path.isdir(path):
        _make_folders(os.path.dirname(path))
        os.mkdir(path)
        os.chmod(path, 0o777)


def require_room(folder: str) -> None:
    if sys.platform == "win32":
        return
    disk = os.statvfs(folder)
    lacks_inodes = disk.f_files > 0 and disk.f_favail < MAX_FILES
    if disk.f_bavail * disk.f_frsize < MAX_BYTES or lacks_inodes:
        raise Fault(
            f"{os.path.dirname(folder)} is full: grading needs {MAX_BYTES >> 20} MB there. "
            "Free some space, or set TMPDIR to another folder."
        )


def overfull(path: str) -> bool:
    if sys.platform == "win32":  # the given files are copies there, and would count
        return False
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
