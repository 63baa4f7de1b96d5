"""File access, by Landlock.

Only ABI 1 is used, so that every kernel since 5.13 behaves alike. What later ABIs add (truncation,
the network, signals, ioctl) is denied in seccomp.py.
"""

import os
import stat
import struct
from collections.abc import Iterable

from grader.run.sandbox.kernel import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE, _READ, _LIST, _REMOVE_DIR, _REMOVE_FILE = 2, 4, 8, 16, 32
_MAKE_DIR, _MAKE_FILE = 128, 256
_EVERYTHING = 2**13 - 1
_SCRATCH = _WRITE | _READ | _LIST | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE


def available() -> bool:
    try:
        return syscall(_CREATE_RULESET, None, 0, 1) >= 1
    except OSError:
        return False


def ruleset(readable: Iterable[str], listable: Iterable[str], scratch: str) -> int:
    descriptor = syscall(_CREATE_RULESET, struct.pack("Q", _EVERYTHING), 8, 0)
    grants = [(path, _READ | _LIST) for path in readable] + [(path, _LIST) for path in listable]
    for path, rights in [*grants, (os.devnull, _READ | _WRITE), (scratch, _SCRATCH)]:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:  # absent, or out of our own reach
            continue
        rights &= _EVERYTHING if stat.S_ISDIR(os.fstat(target).st_mode) else _READ | _WRITE
        if rights:
            syscall(_ADD_RULE, descriptor, 1, struct.pack("=Qi", rights, target), 0)
        os.close(target)
    return descriptor


def enter(descriptor: int) -> None:
    syscall(_RESTRICT_SELF, descriptor, 0)
    os.close(descriptor)  # or this submission could add rules for the next
