"""Reads a file of code, which may be a notebook."""

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from grader.model.program import Source

MAX_CODE_BYTES = 2**20
MAX_NOTEBOOK_BYTES = 20 * 2**20
MAX_NOTEBOOK_ITEMS = 10**6
MAX_CELLS = 5000
_MAX_PROSE_CELLS, _MAX_PROSE_LENGTH = 50, 20_000
SUFFIXES = (".py", ".ipynb")


def size_limit(path: str) -> int:
    return MAX_NOTEBOOK_BYTES if path.lower().endswith(".ipynb") else MAX_CODE_BYTES


def read_source(path: str) -> Source:
    if not os.path.isfile(path):  # opening a pipe would block
        return Source(path, problem="This is not a regular file.")
    try:
        with open(path, "rb") as file:
            return source_from(path, file.read(size_limit(path) + 1))
    except OSError as error:
        return Source(path, problem=f"The file could not be read: {error.strerror}.")


def source_from(path: str, content: bytes) -> Source:
    if len(content) > size_limit(path):
        return Source(path, problem=f"The file is over {size_limit(path) >> 20} MB.")
    if not path.lower().endswith(".ipynb"):
        return Source(path, content)
    if _has_too_many_items(content):
        return Source(path, problem="The notebook is too large. Clear its outputs and save it.")
    try:
        notebook = json.loads(content)
        cells, prose = _code_cells(notebook), _prose_with_definitions(notebook)
        code = "\n".join(text for _, text in cells).encode(errors="replace")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = "This is not a Jupyter notebook. Open it in Jupyter and save it again."
        return Source(path, problem=problem)
    if len(code) > MAX_CODE_BYTES:
        return Source(path, problem=f"The notebook has over {MAX_CODE_BYTES >> 20} MB of code.")
    if len(cells) > MAX_CELLS:
        return Source(path, problem=f"The notebook has over {MAX_CELLS:,} cells of code.")
    return Source(path, code, cells, prose=prose)


def _has_too_many_items(document: bytes) -> bool:
    """Checked before parsing, since each tiny item of JSON takes far more room as an object."""
    unescaped = document.replace(b"\\\\", b"").replace(b'\\"', b"")
    if unescaped.count(b'"') > 2 * MAX_NOTEBOOK_ITEMS:
        return True
    structure = b"".join(unescaped.split(b'"')[::2])
    return sum(map(structure.count, b",[{")) > MAX_NOTEBOOK_ITEMS


def _numbered_cells(notebook: Any) -> Iterator[tuple[int, Any]]:
    old = "worksheets" in notebook  # nbformat 3
    return enumerate(notebook["worksheets"][0]["cells"] if old else notebook["cells"], 1)


def _code_cells(notebook: Any) -> tuple[tuple[int, str], ...]:
    old = "worksheets" in notebook
    texts = (
        (number, _text(cell["input" if old else "source"], old))
        for number, cell in _numbered_cells(notebook)
        if cell["cell_type"] == "code"
    )
    return tuple((number, text) for number, text in texts if text)


def _prose_with_definitions(notebook: Any) -> tuple[tuple[int, str], ...]:
    """An answer may have been typed into a Markdown or raw cell."""
    texts = (
        (number, _text(cell.get("source") or "", "worksheets" in notebook)[:_MAX_PROSE_LENGTH])
        for number, cell in _numbered_cells(notebook)
        if cell["cell_type"] != "code"
    )
    found = (each for each in texts if re.search(r"^(?:def|class) ", each[1], re.MULTILINE))
    return tuple(islice(found, _MAX_PROSE_CELLS))


def _text(source: Any, old: bool) -> str:
    """Some writers of nbformat 3 leave out the line endings."""
    lacks_endings = old and isinstance(source, list) and not any("\n" in line for line in source)
    return ("\n" if lacks_endings else "").join(source)
