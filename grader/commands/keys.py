"""Single key presses, with no Enter."""

import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ReadKey = Callable[[float], str]  # waits at most so many seconds, and gives "" for no key


@contextmanager
def keyboard() -> Iterator[ReadKey]:
    if not (sys.stdin and sys.stdin.isatty()):
        yield _no_key
    elif sys.platform == "win32":
        import msvcrt

        yield lambda seconds: msvcrt.getwch() if msvcrt.kbhit() else _no_key(seconds)
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield _read_key
        finally:
            termios.tcsetattr(0, termios.TCSAFLUSH, before)


def _no_key(seconds: float) -> str:
    time.sleep(seconds)
    return ""


def _read_key(seconds: float) -> str:
    if not select.select([0], [], [], seconds)[0]:
        return ""
    key = os.read(0, 1)
    return "q" if key in (b"", b"\x04") else key.decode(errors="replace")  # the end of input
