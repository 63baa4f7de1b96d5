"""System calls, by a seccomp filter: an allowlist, so that a call nobody thought of is denied."""

import errno
import os
import struct
import sys

from grader.run.sandbox import kernel, syscalls

Code = list[bytes]

_FILTER_MODE = 2
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_OWN_PID = 0x7FEDCBA9  # a placeholder, filled in after the fork
_CLONE_THREAD = 0x10000
_SIGKILL = 9
_RLIMIT_AS = 9
_MAP_SHARED, _MAP_ANONYMOUS = 0x01, 0x20
# DUPFD, GETFD, SETFD, GETFL, SETFL, DUPFD_CLOEXEC. SETOWN would aim signals at another process.
_FCNTL = 0, 1, 2, 3, 4, 1030
_SET_LOCK = 6
_IOCTL = 0x5401, 0x5413, 0x5421, 0x5450, 0x5451  # TCGETS, TIOCGWINSZ, FIONBIO, FION/CLEX


def _op(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


_ALLOW = _op(_RETURN, 0x7FFF0000)
_DENY = _op(_RETURN, 0x50000 | errno.EPERM)


def available() -> bool:
    if os.uname().machine not in syscalls.MACHINES or sys.maxsize < 2**32:
        return False
    try:
        kernel.prctl(kernel.SET_SECCOMP, _FILTER_MODE, None)
    except OSError as error:
        return error.errno == errno.EFAULT  # it got as far as looking for the filter
    return False


def _allow_if(argument: int, *values: int, mask: int = 0xFFFFFFFF) -> Code:
    tests = [_op(_IF_EQUAL, value, len(values) - i) for i, value in enumerate(values)]
    return [_op(_LOAD, 16 + 8 * argument), _op(_AND, mask), *tests, _DENY, _ALLOW]


def _deny_if(argument: int, value: int) -> Code:
    return [_op(_LOAD, 16 + 8 * argument), _op(_IF_EQUAL, value, 0, 1), _DENY]


def _feign_if(argument: int, value: int) -> Code:
    """The call does nothing, and reports success."""
    return [_op(_LOAD, 16 + 8 * argument), _op(_IF_EQUAL, value, 0, 1), _op(_RETURN, 0x50000)]


def _own_limits() -> Code:
    """They may be read. Only that on memory may be set, and with no capability it can only fall."""
    own = [_op(_LOAD, 16), _op(_IF_EQUAL, 0, 1), _DENY]
    memory = [_op(_LOAD, 24), _op(_IF_EQUAL, _RLIMIT_AS, 0, 1), _ALLOW]
    # Both halves of the pointer to new limits must be null.
    reading = [_op(_LOAD, 36), _op(_IF_EQUAL, 0, 1), _DENY, *_allow_if(2, 0)]
    return own + memory + reading


def _conditions() -> dict[str, Code]:
    # Landlock's first ABI lets O_TRUNC empty a file that is not opened for writing.
    safe_open = 0, os.O_WRONLY, os.O_RDWR, os.O_WRONLY | os.O_TRUNC, os.O_RDWR | os.O_TRUNC
    open_mask = os.O_ACCMODE | os.O_TRUNC
    return {
        "open": _allow_if(1, *safe_open, mask=open_mask),
        "openat": _allow_if(2, *safe_open, mask=open_mask),
        "clone": _allow_if(0, _CLONE_THREAD, mask=_CLONE_THREAD),
        "clone3": [_op(_RETURN, 0x50000 | errno.ENOSYS)],  # its flags are out of a filter's sight
        # Memory that is both keeps its pages when partly unmapped, out of the limit's sight.
        "mmap": _allow_if(3, 0, _MAP_SHARED, _MAP_ANONYMOUS, mask=_MAP_SHARED | _MAP_ANONYMOUS),
        # With no SIGKILL of its own, a worker that dies of one was killed by the machine.
        "kill": [*_deny_if(1, _SIGKILL), *_allow_if(0, _OWN_PID)],
        "tgkill": [*_deny_if(2, _SIGKILL), *_allow_if(0, _OWN_PID)],
        # SQLite wants a lock. A real one, on a shared file, could signal to another worker.
        "fcntl": [*_feign_if(1, _SET_LOCK), *_allow_if(1, *_FCNTL)],
        "ioctl": _allow_if(1, *_IOCTL),
        "prlimit64": _own_limits(),
        # asyncio needs a stream pair. A datagram pair could send to any socket by name.
        "socketpair": _allow_if(1, 1, mask=0xF),
    }


def build() -> bytes:
    machine = os.uname().machine
    harmless = syscalls.numbers(syscalls.HARMLESS, machine).values()
    conditions = _conditions()
    verdicts = {number: [_ALLOW] for number in harmless} | {
        number: conditions[name]
        for name, number in syscalls.numbers(syscalls.CONDITIONAL, machine).items()
    }
    # Where each run of numbers with one verdict starts. The last run, which is denied, has no end.
    starts = sorted({0, *verdicts, *(number + 1 for number in verdicts)})
    runs = [(n, verdicts.get(n, [_DENY])) for n in starts if verdicts.get(n) != verdicts.get(n - 1)]
    convention = syscalls.MACHINES[machine][0]
    head = [_op(_LOAD, 4), _op(_IF_EQUAL, convention, 1), _DENY, _op(_LOAD, 0)]
    return b"".join(head + _search(runs))


def _search(runs: list[tuple[int, Code]]) -> Code:
    """By halves, since the kernel tries the filter on every call number for each submission."""
    if len(runs) == 1:
        return runs[0][1]
    middle = len(runs) // 2
    below = _search(runs[:middle])
    return [_op(_IF_AT_LEAST, runs[middle][0], len(below)), *below, *_search(runs[middle:])]


def enter(program: bytes) -> None:
    program = program.replace(struct.pack("I", _OWN_PID), struct.pack("I", os.getpid()))
    header = struct.pack("HP", len(program) // 8, kernel.address_of(program))
    kernel.prctl(kernel.SET_SECCOMP, _FILTER_MODE, header)
