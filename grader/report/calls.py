"""A case as Python that can be pasted."""

import math
import shlex
from collections.abc import Iterator
from itertools import islice

from grader.course.model import Case, Exercise, Value
from grader.run.attempt import bind

MAX_PIECES = 600


def call_lines(exercise: Exercise, case: Case, width: int) -> list[str]:
    return _filled(_call(exercise, case), width)


def value_lines(value: Value, width: int) -> list[str]:
    return _filled(_pieces(value), width)


def rerun_command(command: str, case: Case) -> str:
    option = "--case=" if case.name.startswith("-") else "--case "
    return f"{command} {option}{shlex.quote(case.name)}"


def _call(exercise: Exercise, case: Case) -> Iterator[str]:
    positional, keywords, arrays = bind(exercise, case)
    yield f"{exercise.function}("
    for i, (key, value) in enumerate([*enumerate(positional), *keywords.items()]):
        yield from [", "] * bool(i)
        yield f"{key}=" * isinstance(key, str) + "np.array(" * (key in arrays)
        yield from _pieces(value)
        yield ")" * (key in arrays)
    yield ")"


def _pieces(value: Value) -> Iterator[str]:
    """The value's source text. A line may break after each ", " that comes as its own piece."""
    if isinstance(value, list) and len(value) < 7 and all(type(x) in (int, float) for x in value):
        yield f"[{', '.join(piece for item in value for piece in _pieces(item))}]"
    elif isinstance(value, list | dict):
        yield "{" if isinstance(value, dict) else "["
        for i, item in enumerate(value):
            yield from [", "] * bool(i)
            if isinstance(value, dict):
                yield f"{item!r}: "
            yield from _pieces(value[item] if isinstance(value, dict) else item)
        yield "}" if isinstance(value, dict) else "]"
    elif isinstance(value, float) and not math.isfinite(value):
        yield f"float('{value}')"
    else:
        text = repr(value)
        yield text if len(text) < 1000 else f"{text[:1000]}..."


def _filled(pieces: Iterator[str], width: int) -> list[str]:
    words = [""]
    for piece in islice(pieces, MAX_PIECES):
        words[-1] += piece
        words += [""] * (piece == ", ")
    if next(pieces, None) is not None:
        words = [*words[:20], "... (too long to show)"]
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word.rstrip()) > width:
            lines.append("    ")
        lines[-1] += word
    return [line.rstrip() for line in lines]
