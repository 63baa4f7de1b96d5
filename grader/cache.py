"""Keeps the results of pure computations between commands, in a folder that is the user's alone.

Each file holds a pickled key, which is the whole of the computation's input, and then the result.
It is used only if the key is the same byte for byte. So a change, or two keys with one file name,
can cost time but cannot bring back a stale result.
"""

import io
import os
import pickle  # noqa: TID251 (only what this user's grader wrote)
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any, TypeVar

MAX_FILES = 2000  # a fuller cache is emptied
MAX_FILE_BYTES = 2**19
_LIBRARIES = "numpy", "yaml"
Kept = TypeVar("Kept")


class Cache:
    def __init__(self, folder: str | None) -> None:
        """With no folder, it keeps nothing."""
        self.folder = folder
        self.installation = _installation() if folder else None

    def get(self, key: object) -> Any:
        """What was put under an equal key, or else None."""
        if self.folder is None:
            return None
        path, pickled_key = self._locate(self.folder, key)
        # A damaged pickle can raise anything.
        with suppress(Exception), open(path, "rb") as file:
            if file.read(len(pickled_key)) == pickled_key:
                return pickle.load(file)
        return None

    def put(self, key: object, value: object) -> None:
        if self.folder is None:
            return
        path, pickled_key = self._locate(self.folder, key)
        if len(content := pickled_key + pickle.dumps(value)) > MAX_FILE_BYTES:
            return
        with suppress(OSError):  # a full disk must not stop a grade
            with open(partial := f"{path}.{os.getpid()}", "wb") as file:
                file.write(content)
            os.replace(partial, path)

    def recall(self, purpose: str, content: bytes, compute: Callable[[], Kept]) -> Kept:
        """For a computation that depends on nothing but its purpose and a file's content."""
        if len(content) > MAX_FILE_BYTES:
            return compute()
        result: Kept | None = self.get((purpose, content))
        if result is None:
            self.put((purpose, content), result := compute())
        return result

    def _locate(self, folder: str, key: object) -> tuple[str, bytes]:
        pickler = pickle.Pickler(buffer := io.BytesIO())
        pickler.fast = True  # so that the bytes do not depend on which parts are one object
        pickler.dump((self.installation, key))
        pickled_key = buffer.getvalue()
        return os.path.join(folder, f"{zlib.crc32(pickled_key):08x}"), pickled_key


NO_CACHE = Cache(None)


@cache
def user_cache() -> Cache:
    """Where anyone else could read or write it, there is none."""
    if sys.platform != "linux":
        return NO_CACHE
    home, named = os.path.expanduser("~"), os.environ.get("XDG_CACHE_HOME", "")
    base = named if os.path.isabs(named) else os.path.join(home, ".cache")
    folder = os.path.join(base, "eigengrade")
    with suppress(OSError):
        if os.stat(home).st_uid != os.geteuid():  # as under sudo
            return NO_CACHE
        os.makedirs(folder, 0o700, exist_ok=True)
        status = os.lstat(folder)
        if status.st_uid == os.geteuid() and not status.st_mode & 0o077:
            _empty_if_full(folder)
            return Cache(folder)
    return NO_CACHE


def _empty_if_full(folder: str) -> None:
    if len(names := os.listdir(folder)) > MAX_FILES:
        for name in names:
            os.unlink(os.path.join(folder, name))


def _installation() -> tuple[object, ...]:
    """What else a result depends on: the machine, Python, the libraries, and our own code."""
    libraries = [spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin]
    paths = libraries.copy()
    package = os.path.dirname(os.path.abspath(__file__))
    for parent, folders, names in os.walk(package):
        folders[:] = sorted(set(folders) - {"__pycache__", "builtin"})
        paths += [f"{parent}/{name}" for name in sorted(names)]
    stamps = [(each.st_mtime_ns, each.st_size) for each in map(os.stat, paths)]
    return tuple(os.uname()), sys.version, package, libraries, hash(tuple(stamps))
