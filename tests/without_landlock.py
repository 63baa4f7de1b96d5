"""Runs a command as on a kernel that has no Landlock: its first system call gives ENOSYS."""

import ctypes
import os
import struct
import sys

program = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50000 | 38), (6, 0, 0, 0x7FFF0000)]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
prctl = ctypes.CDLL(None).prctl
prctl.argtypes = [ctypes.c_int, ctypes.c_long, ctypes.c_char_p, ctypes.c_long, ctypes.c_long]
assert prctl(38, 1, None, 0, 0) == 0
assert prctl(22, 2, struct.pack("HP", len(program), ctypes.addressof(code)), 0, 0) == 0
os.execv(sys.argv[1], sys.argv[1:])
