"""A learner's file, read but never parsed as Python: that happens inside the sandbox."""

import json
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_CODE_BYTES = 2**20
MAX_NOTEBOOK_BYTES = 20 * 2**20
MAX_NOTEBOOK_ITEMS = 10**6
MAX_CELLS = 5000
SUFFIXES = (".py", ".ipynb")
_NAME = rb"([\w\x80-\xff]+)"
# A def, a lambda or an alias. `svd = np.linalg.svd(A)` is a result, not a definition.
_DEFINITION = rb"def[ \t]+%b|%b[ \t]*=[ \t]*(?:lambda\b|[a-zA-Z_]\w*[ \t]*(?![^\r\n#]))" % (
    _NAME,
    _NAME,
)
_OTHER_NAME = rb"[ \t]+def[ \t]+%b|%b[ \t]*=" % (_NAME, _NAME)


class Submission(NamedTuple):
    path: str
    code: bytes = b""
    cells: tuple[tuple[int, str], ...] | None = None  # a notebook's code cells, by position
    problem: str | None = None  # why it cannot be run at all

    def defines(self, function: str) -> int:
        """The line that seems to define this function, or 0."""
        found = (match for match in self._find(_DEFINITION) if _name(match) == function)
        return next((len(match.string[: match.end()].splitlines()) for match in found), 0)

    def definitions(self) -> set[str]:
        return set(map(_name, self._find(_DEFINITION)))

    def other_names(self) -> set[str]:
        """Those that are assigned at the top level, or defined below it."""
        return set(map(_name, self._find(_OTHER_NAME)))

    def _find(self, pattern: bytes) -> Iterator[re.Match[bytes]]:
        indent = rb"(?:[ \t]+(?=def))?" * (self.cells is not None)  # as IPython allows
        code = self.code.removeprefix(b"\xef\xbb\xbf")
        return re.finditer(rb"(?<![^\r\n])%b(?:%b)" % (indent, pattern), code)

    def seems_to_import(self, module: str) -> bool:
        """A guess that saves a run when it is right. No grade rests on it."""
        pattern = rb"^[ \t]*(?:import|from) +%b\b" % re.escape(module.encode())
        return re.search(pattern, self.code, re.MULTILINE) is not None


def _name(match: re.Match[bytes]) -> str:
    return (match[1] or match[2]).decode(errors="replace")


def size_limit(path: str) -> int:
    return MAX_NOTEBOOK_BYTES if path.lower().endswith(".ipynb") else MAX_CODE_BYTES


def read_submission(path: str) -> Submission:
    if not os.path.isfile(path):  # opening a pipe would block
        return Submission(path, problem="This is not a regular file.")
    try:
        with open(path, "rb") as file:
            return submission_from(path, file.read(size_limit(path) + 1))
    except OSError as error:
        return Submission(path, problem=f"The file could not be read: {error.strerror}.")


def submission_from(path: str, content: bytes) -> Submission:
    if len(content) > size_limit(path):
        return Submission(path, problem=f"The file is over {size_limit(path) >> 20} MB.")
    if not path.lower().endswith(".ipynb"):
        return Submission(path, content)
    if _has_too_many_items(content):
        return Submission(path, problem="The notebook is too large. Clear its outputs and save it.")
    try:
        cells = _code_cells(content)
        code = "\n".join(text for _, text in cells).encode(errors="replace")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = "This is not a Jupyter notebook. Open it in Jupyter and save it again."
        return Submission(path, problem=problem)
    if len(code) > MAX_CODE_BYTES:
        return Submission(path, problem=f"The notebook has over {MAX_CODE_BYTES >> 20} MB of code.")
    if len(cells) > MAX_CELLS:
        return Submission(path, problem=f"The notebook has over {MAX_CELLS:,} cells of code.")
    return Submission(path, code, cells)


def _has_too_many_items(document: bytes) -> bool:
    """Checked before parsing, since each tiny item of JSON takes far more room as an object."""
    unescaped = document.replace(b"\\\\", b"").replace(b'\\"', b"")
    if unescaped.count(b'"') > 2 * MAX_NOTEBOOK_ITEMS:
        return True
    structure = b"".join(unescaped.split(b'"')[::2])
    return sum(map(structure.count, b",[{")) > MAX_NOTEBOOK_ITEMS


def _code_cells(content: bytes) -> tuple[tuple[int, str], ...]:
    notebook = json.loads(content)
    old = "worksheets" in notebook  # nbformat 3
    cells = notebook["worksheets"][0]["cells"] if old else notebook["cells"]
    return tuple(
        (number, text)
        for number, cell in enumerate(cells, 1)
        if cell["cell_type"] == "code" and (text := "".join(cell["input" if old else "source"]))
    )
