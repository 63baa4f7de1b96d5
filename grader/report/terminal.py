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
    wanted = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
    return wanted and os.environ.get("TERM") != "dumb"


def width() -> int:
    try:
        return min(max(os.get_terminal_size().columns or 80, 40), 100)
    except OSError:
        return 80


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
    # A style alone can paint, and takes a third as long to import as a Console.
    from rich.color import ColorSystem
    from rich.style import Style

    def painted(text: str, name: str) -> str:
        style = Style.parse(name).without_color if os.environ.get("NO_COLOR") else Style.parse(name)
        return style.render(printable(one_line(text)), color_system=ColorSystem.STANDARD)

    page = "".join("".join(painted(*span) for span in line) + "\n" for line in lines)
    if sys.platform == "win32":  # an older console needs calls, not escape codes
        from rich.text import Text

        for row in page.splitlines():
            console().print(Text.from_ansi(row), soft_wrap=True)
    else:
        print(page, end="", flush=True)
