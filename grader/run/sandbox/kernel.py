"""The Linux calls that Python's standard library lacks."""

import ctypes
import os
import struct

_libc = ctypes.CDLL(None, use_errno=True)
_libc.syscall.restype = ctypes.c_long

SET_PDEATHSIG, SET_DUMPABLE, SET_SECCOMP, SET_NO_NEW_PRIVS = 1, 4, 22, 38


def _call(name: str, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(item) if isinstance(item, int) else item for item in arguments]
    result: int = getattr(_libc, name)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")
    return result


def syscall(*arguments: int | bytes | None) -> int:
    return _call("syscall", *arguments)


def prctl(option: int, first: int, second: bytes | None = None) -> None:
    _call("prctl", option, first, second, 0, 0)


def address_of(data: bytes) -> int:
    return ctypes.c_void_p.from_buffer(ctypes.c_char_p(data)).value or 0


def drop_capabilities() -> None:
    """Leave root only its right to read, since Python may be installed in another user's home."""
    with_version = struct.pack("Ii", 0x20080522, 0)
    held = ctypes.create_string_buffer(24)
    _call("capget", with_version, ctypes.addressof(held))
    read_search = struct.unpack_from("I", held)[0] & 1 << 2
    _call("capset", with_version, struct.pack("6I", read_search, read_search, 0, 0, 0, 0))
