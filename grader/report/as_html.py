"""A result in a notebook. Every piece of text passes through `_text`, which escapes it."""

from collections.abc import Iterable, Iterator
from html import escape

from grader.model.result import ExerciseResult, Result
from grader.report import text
from grader.report.lines import Line, one_line, points
from grader.report.suspects import sentence

_WIDTH = 88
_UNWRAPPED = 10_000  # the browser wraps prose
# Mid tones, each mixed with the theme's own text colour, so that they read on light and on dark.
_TONES = {
    "red": "#f03e3e",
    "green": "#2f9e44",
    "yellow": "#e8890c",
    "cyan": "#1c8fd6",
    "magenta": "#be4bdb",
}
_STYLES = {"bold": "font-weight:600", "dim": "opacity:.72"} | {
    name: f"color:color-mix(in srgb,{tone} 72%,currentColor)" for name, tone in _TONES.items()
}
_CARD = "border-left:4px solid {};padding:4px 12px;margin:6px 0;line-height:1.5"
_BLOCK = "margin:8px 0;padding:8px 0;background:#8881;white-space:pre;overflow-x:auto"
_ROW = "display:flex;gap:.6em"


def render(result: Result) -> str:
    is_long = len(result.exercises) > 1
    parts = [_exercise(each, is_long) for each in result.exercises]
    parts += [_prose([(f"Note: {note}", "dim")]) for note in result.notes]
    parts += [_prose([(fault, "red")]) for fault in result.faults]
    parts += [_prose(text.total_line(result))] if is_long else []
    # The classes keep MathJax away from a learner's dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _exercise(result: ExerciseResult, is_one_of_many: bool) -> str:
    mark, style = text.mark_of(result.status)
    score = f"{points(result.score)} / {points(result.max_score)}"
    heading = _spans(
        [
            (f"{mark} ", style),
            (f"{result.exercise.title or result.exercise.name} ", "bold"),
            (" not started" if result.status == "not_started" else f" {score}", f"bold {style}"),
            (f" · {result.path}" if result.path else "", "dim"),
        ]
    )
    body = "" if result.status == "not_started" else "".join(_body(result))
    if result.status == "passed" and is_one_of_many and not (result.notes or result.bonus_note):
        content = f"<details><summary>{heading}</summary>{body}</details>"
    else:
        content = f"<div>{heading}</div>{body}"
    return f'<div style="{_CARD.format(_TONES.get(style, "#8888"))}">{content}</div>'


def _body(result: ExerciseResult) -> Iterator[str]:
    if error := text.error_lines(result, _WIDTH):
        yield _block(error)
    for name, status, message in [] if error else text.case_rows(result):
        mark, style = text.mark_of(status)
        yield f'<div style="{_ROW}">{_spans([(mark, style), (name, ""), (message, "dim")])}</div>'
    if result.first:
        yield _block(text.failure_lines(result.exercise, result.first, _WIDTH))
    if result.diagnosis:
        yield _prose([("Likely mistake: ", "bold yellow"), (result.diagnosis.sentence, "")])
    for suspect in result.suspects:
        yield _prose([("Where to look: ", "bold yellow"), (sentence(suspect), "")])
        yield _block([[(f"  {suspect.frame.heading}:  ", "dim"), (suspect.frame.text, "")]])
    for note in (*result.file_notes, *result.notes):
        yield _prose([(f"Note: {note}", "dim")])
    score, *remarks = text.score_lines(result, _UNWRAPPED)
    yield from map(_prose, [score, *remarks] if result.bonus else remarks)


def _prose(line: Line) -> str:
    return f'<div style="margin:6px 0">{_spans(line)}</div>'


def _block(lines: Iterable[Line]) -> str:
    rows = "\n".join(map(_spans, lines))
    return f'<pre style="{_BLOCK}">{rows}</pre>'


def _spans(line: Line) -> str:
    return "".join(f'<span style="{_css(style)}">{_text(piece)}</span>' for piece, style in line)


def _css(style: str) -> str:
    return ";".join(_STYLES[word] for word in style.split() if word in _STYLES)


def _text(piece: str) -> str:
    return escape(one_line(piece))
