"""Runs a notebook as notebooks really are: with magics, plots and lines that no longer work."""

import __future__

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any

from grader.course.dependencies import needed_for
from grader.run.worker.explain import Unloadable, describe, syntax_problem, where
from grader.run.worker.source import Source

_CELL_MAGIC = r"\s*%%(\w+)"
_PYTHON_CELLS = "time", "timeit", "capture", "prun", "writefile", "file"
_TIMED = r"([\w\s,.]+=\s*|\s*)%time +(.*)"
_MAGIC = r"(\s*)(?:[%!?]|[\w\s,.]+=\s*[%!]|[\w.]+\?+\s*$|(?:pip|conda|ls|cd|cat)\s+[-\w./~])"
_IMPORTS = ast.Import, ast.ImportFrom
# So that a type from a library that is missing here, such as pandas, costs nothing.
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


def run_notebook(
    source: Source, function: str, namespace: dict[str, Any], needed_only: bool
) -> Iterator[str]:
    """Run each top-level statement on its own, and yield a note for each that is skipped."""
    # Set while the latest attempt to define the function is one that failed.
    failure: Unloadable | None = None
    problems = _parse_cells(source)
    needless = _needless(source, function) if needed_only else set()
    for filename, text in source.cells.items():
        if problem := problems.get(filename):
            if re.search(rf"^[ \t]*def +{function}\b", text, re.MULTILINE):
                failure = problem
            yield f"Skipped a cell. {problem}"
            continue
        for statement in _steps(s for s in source.trees[filename].body if s not in needless):
            defines = isinstance(statement, ast.FunctionDef) and statement.name == function
            before = namespace.get(function)
            try:
                module = ast.Module([statement], [])
                exec(compile(module, filename, "exec", _LAZY_ANNOTATIONS, True), namespace)
            except BaseException as error:
                frame = source.frame(filename, statement.lineno)
                message = f"{where(frame)}: {describe(error)}"
                failure = Unloadable(f"In {message}.", [frame]) if defines else failure
                yield f"Skipped {message}"
            else:
                failure = None if defines else failure
            # `pca = pca(data, 2)` is no new definition, nor is a library's, imported to compare.
            imports = isinstance(statement, _IMPORTS)
            if callable(before) and (imports or not callable(namespace.get(function))):
                namespace[function] = before
    if failure:
        raise failure


def _steps(statements: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """Imports go one by one, so that a plotting library's does not take NumPy's down with it."""
    for statement in statements:
        match statement:
            case ast.Import(names):
                yield from (ast.copy_location(ast.Import([name]), statement) for name in names)
            case ast.Try(body) if all(isinstance(inner, _IMPORTS) for inner in body):
                # The block may fall back on a second choice, so it keeps the last word.
                yield from [*_steps(body), statement]
            case _:
                yield statement


def _needless(source: Source, function: str) -> set[ast.stmt]:
    """The top-level statements, imports aside, that the function does not depend on."""
    statements = [node for tree in source.trees.values() for node in tree.body]
    needed = needed_for(statements, {function})
    return {node for node in statements if not isinstance(node, _IMPORTS)} - set(needed)


def _parse_cells(source: Source) -> dict[str, Unloadable]:
    """All before any runs: whether an import is used depends on the cells below it."""
    problems = {}
    for filename, text in source.cells.items():
        try:
            source.trees[filename] = _parse(text, filename)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            problems[filename] = syntax_problem(error, source, filename)
    return problems


def _parse(text: str, filename: str) -> ast.Module:
    """Blank a magic only where Python trips on it: `% 2` may be the rest of an expression."""
    if magic := re.match(_CELL_MAGIC, text):
        text = re.sub(r"%%.*", "", text, count=1) if magic[1] in _PYTHON_CELLS else ""
    lines = text.split("\n")
    first = next((line for line in lines if line.strip()), "")
    if indent := first[: len(first) - len(first.lstrip())]:  # IPython forgives an indented cell
        lines = [line.removeprefix(indent) for line in lines]
    while True:
        try:
            return ast.parse("\n".join(lines), filename)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if timed := re.match(_TIMED, lines[at]):
                lines[at] = timed[1] + timed[2]
                continue
            if not (magic := re.match(_MAGIC, lines[at])):
                raise
            end = at
            while lines[end].endswith("\\") and end + 1 < len(lines):
                end += 1
            lines[at : end + 1] = [f"{magic[1]}pass"] + [""] * (end - at)
