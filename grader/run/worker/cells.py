"""Parses a cell as IPython would. Magics and shell lines become the Python that they amount to."""

import ast
import re
from functools import cache
from importlib.util import decode_source

from grader.run.worker.source import Cell

UNPARSABLE = SyntaxError, ValueError, RecursionError, MemoryError
_CELL_MAGIC = r"\s*%%(\w+)(.*)"
_RUNS_ITS_BODY = "time", "capture", "prun"
_HOLDS_PYTHON = *_RUNS_ITS_BODY, "timeit", "writefile", "file"
_TIMED = r"([\w\s,.]+=\s*|\s*)%time +(.*)"
_RUN = r"(\s*)%run +(?:-\w+ +)*(?:\./)?(\w+)(?:\.py|\.ipynb)?\s*$"
_MAGIC = r"(\s*)(?:[%!?]|[\w\s,.]+=\s*[%!]|[\w.]+\?+\s*$|(?:pip|conda|ls|cd|cat)\s+[-\w./~])"
_PYLAB = (
    "import numpy, numpy as np; from numpy.fft import *; from numpy.random import *; "
    "from numpy.linalg import *; from numpy import *"
)


def magic_of(cell: Cell) -> tuple[str, str]:
    """The name and the arguments of the `%%magic` that owns a cell, if one does."""
    starts_so = cell.code.lstrip()[:2] in ("%%", b"%%")
    magic = re.match(_CELL_MAGIC, cell.text) if starts_so else None
    return (magic[1], magic[2]) if magic else ("", "")


def is_dormant(cell: Cell) -> bool:
    """Whether IPython would leave the notebook's names as they were, as under `%%timeit`."""
    return magic_of(cell)[0] not in ("", *_RUNS_ITS_BODY)


def written_module(cell: Cell) -> str | None:
    """The module that a `%%writefile` cell makes."""
    name, arguments = magic_of(cell)
    target = re.search(r"(\w+)\.py\W*$", arguments) if name in ("writefile", "file") else None
    return target[1] if target else None


def assigned_by_magic(cell: Cell, line: int) -> str | None:
    """The name in a line such as `files = !ls`."""
    assignment = re.match(r"(\w+)\s*=\s*[%!]", cell.frame(line).text)
    return assignment[1] if assignment else None


@cache
def parse(cell: Cell) -> list[ast.stmt]:
    try:
        tree = ast.parse(cell.code, cell.filename)
    except (SyntaxError, UnicodeDecodeError):
        # Only some versions of Python mind a stray byte in a comment, so none may.
        if isinstance(cell.code, bytes) and not re.sub(rb"#.*", b"", cell.code).isascii():
            decode_source(cell.code)
        tree = _parse_with_magics(cell.text, cell)
    return [inner for statement in tree.body for inner in _without_exported_magic(statement)]


def _parse_with_magics(text: str, cell: Cell) -> ast.Module:
    """Rewrite a magic only where Python trips on it: `% 2` may be the rest of an expression."""
    if magic := magic_of(cell)[0]:
        text = re.sub(r"%%.*", "", text, count=1) if magic in _HOLDS_PYTHON else ""
    if cell.number and text.lstrip().startswith(">>>"):  # IPython strips pasted prompts
        text = re.sub(r"(?m)^[ \t]*(?:>>>|\.\.\.)(?: |$)", "", text)
    lines = text.split("\n")
    first = next((line for line in lines if line.strip()), "")
    if indent := first[: len(first) - len(first.lstrip())]:  # IPython forgives an indented cell
        lines = [line.removeprefix(indent) for line in lines]
    while True:
        try:
            return ast.parse("\n".join(lines), cell.filename)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if (python := _as_python(lines[at])) is None:
                raise
            end = at
            while python.strip() == "pass" and lines[end].endswith("\\") and end + 1 < len(lines):
                end += 1
            lines[at : end + 1] = [python] + [""] * (end - at)


def _as_python(line: str) -> str | None:
    if timed := re.match(_TIMED, line):
        return timed[1] + timed[2]
    if run := re.match(_RUN, line):
        return f"{run[1]}from {run[2]} import *"
    if run := re.match(r"(\s*)%run\b", line):
        return f"{run[1]}raise ImportError('%run takes only a plain name, of a file beside this')"
    if variable := re.match(r"(\s*)%env +(\w+)[ =]+(.*)", line):
        return f"{variable[1]}__import__('os').environ[{variable[2]!r}] = {variable[3].strip()!r}"
    if line.startswith("%pylab"):
        return _PYLAB
    magic = re.match(_MAGIC, line)
    return f"{magic[1]}pass" if magic else None


def _without_exported_magic(statement: ast.stmt) -> list[ast.stmt]:
    """Jupyter exports a notebook's magics as calls, with their code in a string."""
    match statement:
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Call(ast.Name("get_ipython"))),
                [ast.Constant(str(magic)), *_, ast.Constant(str(body))],
            )
        ) if magic in (*_RUNS_ITS_BODY, "pylab"):
            try:
                tree = ast.parse(_PYLAB if magic == "pylab" else body)
            except UNPARSABLE:
                return [statement]
            for node in ast.walk(tree):
                ast.copy_location(node, statement)
            return tree.body
    return [statement]
