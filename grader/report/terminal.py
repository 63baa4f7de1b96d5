"""Writes lines to standard output, in colour if that is a terminal."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from grader.report.lines import Line, one_line, plain

if TYPE_CHECKING:
    from rich.console import Console

_ASCII = {"✓": "+", "✗": "x", "│": "|", "█": "#", "·": "-", "◀": "<", "─": "-"}
_EMPHASES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4"}
# A theme's own yellow, cyan and green may vanish on white. These read on white and on black.
_COLOURS = {
    "red": "31",
    "green": "38;5;28",
    "yellow": "38;5;130",
    "cyan": "38;5;31",
    "magenta": "38;5;133",
}


def is_styled() -> bool:
    wanted = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
    return wanted and os.environ.get("TERM") != "dumb"


def width() -> int:
    try:
        return min(max(os.get_terminal_size().columns or 80, 40), 100)
    except OSError:
        return 80


def height() -> int:
    try:
        return max(os.get_terminal_size().lines or 24, 10)
    except OSError:
        return 24


@cache
def console() -> "Console":
    from rich.console import Console  # the dearest import of all

    return Console(markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    if text.isascii() or "utf" in (sys.stdout.encoding or "utf").lower():
        return text
    return text.translate(str.maketrans(_ASCII))


def show(lines: Iterable[Line]) -> None:
    if not is_styled():
        print(printable(plain(lines)), end="", flush=True)
        return
    page = "".join("".join(_painted(*span) for span in line) + "\n" for line in lines)
    if sys.platform == "win32":  # an older console needs calls, not escape codes
        from rich.text import Text

        for row in page.splitlines():
            console().print(Text.from_ansi(row), soft_wrap=True)
    else:
        print(page, end="", flush=True)


def _painted(text: str, style: str) -> str:
    table = _EMPHASES if os.environ.get("NO_COLOR") else _EMPHASES | _COLOURS
    codes = ";".join(table[word] for word in style.split() if word in table)
    text = printable(one_line(text))
    return f"\x1b[{codes}m{text}\x1b[0m" if codes and text else text
