"""Styled text as plain data, and the rule that keeps a learner's text from acting as more."""

import re
import textwrap
from collections.abc import Iterable

Span = tuple[str, str]  # text, and a style such as "bold red"
Line = list[Span]

# Controls, text-direction overrides, lone surrogates, and what XML forbids.
_UNSAFE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Where a backslash disarms a command to GitHub's or Azure's runner: `##[...]`, or a leading `::`.
_WORKFLOW_COMMAND = re.compile(r"(?<=##)(?=\[)|^(\s*)(?=::)", re.MULTILINE)


def inert(text: str) -> str:
    """Text that a terminal, an XML parser and a CI log will all take as text."""
    text = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
    return _WORKFLOW_COMMAND.sub(r"\1\\", text) if "::" in text or "##[" in text else text


def one_line(text: str) -> str:
    return inert(text.replace("\n", "\\n").expandtabs(4))


def paragraph(text: str, style: str, width: int, indent: str = "  ") -> list[Line]:
    """Wrapped at spaces only, so that a path or a number can still be copied."""
    text = one_line(" ".join(text.split("\n")))
    if len(indent) + len(text) <= width:
        return [[(indent + text, style)]]
    rows = textwrap.wrap(text, width - len(indent), break_long_words=False, break_on_hyphens=False)
    return [[(indent + row, style)] for row in rows]


def labelled(label: str, rows: Iterable[str], style: str) -> list[Line]:
    """The label goes before the first row, and the others line up below that one."""
    blank = " " * len(label)
    return [[(blank if i else label, "dim"), (row, style)] for i, row in enumerate(rows)]


def plain(lines: Iterable[Line]) -> str:
    return "".join(one_line("".join(text for text, _ in line)).rstrip() + "\n" for line in lines)


def points(score: float) -> str:
    """To two decimals, but a score that falls short never shows as the next whole number."""
    shown = round(score, 2)
    if shown == int(shown) and shown > score + 1e-6:
        shown -= 0.01
    return f"{shown:.2f}".rstrip("0").rstrip(".")


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def fence_for(text: str) -> str:
    """A Markdown code fence that nothing in the text can close."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(3, longest + 1)
