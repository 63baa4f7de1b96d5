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


def is_styled() -> bool:
    return sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))


def width() -> int:
    try:
        return min(max(os.get_terminal_size().columns or 80, 40), 100)
    except OSError:
        return 80


@cache
def console() -> "Console":
    from rich.console import Console  # the dearest import of all, and a pipe does not need it

    return Console(markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    if text.isascii() or "utf" in (sys.stdout.encoding or "utf").lower():
        return text
    return text.translate(str.maketrans(_ASCII))


def show(lines: Iterable[Line]) -> None:
    if not is_styled():
        print(printable(plain(lines)), end="", flush=True)
        return
    from rich.segment import Segment, Segments
    from rich.style import Style

    segments = [
        Segment(
            text if text == "\n" and not style else printable(one_line(text)), Style.parse(style)
        )
        for line in lines
        for text, style in [*line, ("\n", "")]
    ]
    console().print(Segments(segments), crop=False, end="")
