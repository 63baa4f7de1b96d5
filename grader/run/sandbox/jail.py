"""File access for root where there is no Landlock: a chroot that holds only Python, as `nobody`.

Dropping the user alone would leave every world-readable course open, and /tmp writable.
"""

import importlib
import os
import sys
import warnings
from collections.abc import Iterable
from contextlib import suppress

NOBODY = 65534
_UNNEEDED = "*.opt-?.pyc", "*.a", "*.whl"


def available(root: str) -> bool:
    if os.geteuid() != 0:
        return False
    if (pid := os.fork()) == 0:
        with suppress(OSError):
            _enter(root)
            os._exit(0)
        os._exit(1)
    return os.waitpid(pid, 0)[1] == 0


def build(root: str, readable: Iterable[str], scratch: str) -> None:
    import shutil  # slow, and most machines have Landlock

    def link(source: str, target: str) -> None:
        if not os.path.exists(target):
            try:
                os.link(os.path.realpath(source), target)
            except OSError:  # another file system
                shutil.copy2(source, target)

    _load_native_modules()
    os.umask(0o022)
    ignore = shutil.ignore_patterns(*_UNNEEDED)
    for path in filter(os.path.exists, readable):
        os.makedirs(os.path.dirname(root + path), exist_ok=True)
        if os.path.isdir(path):
            shutil.copytree(path, root + path, False, ignore, link, True, dirs_exist_ok=True)
        else:
            link(path, root + path)
    os.chmod(root, 0o755)
    os.chown(scratch, NOBODY, NOBODY)


def enter(root: str, scratch: str, needed: Iterable[str]) -> None:
    _enter(root)
    os.chdir(scratch.removeprefix(root))
    os.devnull = os.path.abspath(".null")
    for path in needed:
        if not os.access(path, os.R_OK):
            raise OSError(f"the user nobody cannot read {path}. Make Python readable by all")


def _enter(root: str) -> None:
    os.chroot(root)
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)


def _load_native_modules() -> None:
    """Load them while the system's shared libraries, which the jail lacks, are still in reach."""
    for folder in (path for path in sys.path if path.endswith("lib-dynload")):
        names = {filename.partition(".")[0] for filename in os.listdir(folder)}
        for name in sorted(names & sys.stdlib_module_names - {"readline", "_tkinter"}):
            with suppress(ImportError), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                importlib.import_module(name)
