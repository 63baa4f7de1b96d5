"""Plain words for the ways in which a program stops."""

import ast
import builtins
import errno
import re
from collections.abc import Iterable
from types import TracebackType
from typing import NamedTuple

from grader.model.outcome import Frame
from grader.run import scratch
from grader.run.worker.imports import NotAllowed
from grader.run.worker.source import Cell

_FENCES = "```", "~~~"
_CONFINED = "graded code has no network, other programs or files outside its own folder"


class Unloadable(Exception):
    def __init__(self, cause: str, frame: Frame | None = None) -> None:
        sentence = cause if cause.endswith((".", ":")) else f"{cause}."
        super().__init__(f"{frame.heading}: {sentence}" if frame else sentence)
        self.cause, self.frame = cause, frame


class Skipped(NamedTuple):
    frame: Frame
    reason: str
    names: set[str]  # that it would have bound
    statement: ast.stmt | None = None  # None for a cell or file that does not parse
    lacks_module: bool = False  # it is a refused import, or uses one

    @property
    def place(self) -> str:
        return self.frame.place if self.statement else f"all the code around {self.frame.place}"


def is_out_of_memory(error: BaseException) -> bool:
    if isinstance(error, MemoryError):
        return True
    # As the dynamic loader and torch put it.
    text = _text(error) if isinstance(error, ImportError | RuntimeError) else ""
    return "failed to map segment" in text or "can't allocate memory" in text


def is_for_want_of_a_module(error: BaseException, skipped: Iterable[Skipped]) -> bool:
    if isinstance(error, NameError):
        return any(error.name in each.names and each.lacks_module for each in skipped)
    return isinstance(error, NotAllowed)


def describe_error(error: BaseException, skipped: Iterable[Skipped] = ()) -> str:
    if isinstance(error, NotAllowed):
        return str(error)
    if isinstance(error, SystemExit):
        return "called exit() instead of returning"
    if isinstance(error, EOFError) and "reading a line" in _text(error):
        return "called input(), but nobody types while grading"
    if isinstance(error, RecursionError):
        return "RecursionError: the recursion went too deep; check its base case"
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return scratch.OVERFULL
    if isinstance(error, NameError | AttributeError | ImportError):
        name = error.name if not isinstance(error, ImportError) else _imported_name(error)
        if cause := why_undefined(str(name), skipped, isinstance(error, NameError)):
            return cause
    text = _text(error)
    if hidden := _hidden_builtin(error):
        return f"{text} ({hidden} is a variable here, and no longer the built-in function)"
    return f"{text} ({_CONFINED})" if isinstance(error, PermissionError) else text


def why_undefined(name: str, skipped: Iterable[Skipped], is_global: bool = True) -> str | None:
    """Name the skipped statement that would have defined it. An attribute may be a module's."""
    latest_first = list(skipped)[::-1]
    for each in latest_first:
        if name in each.names and (is_global or each.frame.file):
            return f"needs {name}, but {each.place} was skipped: {each.reason}"
    for each in latest_first if is_global else ():
        if "*" in each.names:
            return f"needs {name}, perhaps from {each.place}, which was skipped: {each.reason}"
    return None


def _hidden_builtin(error: BaseException) -> str | None:
    """The name behind "'int' object is not callable", after the likes of `sum = 0`."""
    step = error.__traceback__
    if type(error) is not TypeError or step is None:
        return None
    while step.tb_next:
        step = step.tb_next
    frame = step.tb_frame
    scope = frame.f_globals | dict(frame.f_locals)
    for name in (*frame.f_code.co_varnames, *frame.f_code.co_names):
        if name in scope and callable(vars(builtins).get(name)):
            complaint = f"{type(scope[name]).__name__}' object is not callable"
            if _text(error).endswith(complaint) and _is_loaded_at(name, step):
                return name
    return None


def _is_loaded_at(name: str, step: TracebackType) -> bool:
    from dis import get_instructions

    code = step.tb_frame.f_code
    spans = [range(start, end) for start, end, line in code.co_lines() if line == step.tb_lineno]
    return any(
        each.argval == name
        and each.opname.startswith(("LOAD_GLOBAL", "LOAD_FAST", "LOAD_NAME"))
        and any(each.offset in span for span in spans)
        for each in get_instructions(code)
    )


def _imported_name(error: ImportError) -> str:
    return _text(error).partition("cannot import name '")[2].partition("'")[0]


def _text(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")[:400]
    except Exception:  # its __str__ is the learner's too
        return type(error).__name__


def syntax_problem(error: Exception, cell: Cell) -> Unloadable:
    code = cell.code
    if isinstance(code, bytes) and (b"\0" in code or code.startswith((b"\xff\xfe", b"\xfe\xff"))):
        return Unloadable("This is not a plain text file. Save your code as UTF-8 text.")
    if isinstance(error, UnicodeDecodeError):
        line = error.object.count(b"\n", 0, error.start) + 1
        return Unloadable("a character cannot be read. Save the file as UTF-8.", cell.frame(line))
    if not isinstance(error, SyntaxError):
        return Unloadable(f"Python cannot compile this file: {describe_error(error)}.")
    frame = cell.frame(error.lineno)
    if fence := _fence_line(cell, frame):
        fix = "Delete the ``` lines, and any text around them"
        return Unloadable(f"a Markdown fence was pasted with the code. {fix}.", cell.frame(fence))
    if frame.text.startswith(">>>"):
        return Unloadable("a prompt was pasted with the code. Delete each >>> and ...", frame)
    cause = f"{type(error).__name__}: {error.msg.rstrip('.')}"
    return Unloadable(f"{cause}. {_fix_for(error, cell)}.", frame)


def _fix_for(error: SyntaxError, cell: Cell) -> str:
    if isinstance(error, TabError):
        return "Indent with spaces only"
    if isinstance(error, IndentationError):
        if _mixes_tabs_and_spaces(cell, error.lineno or 1):
            return "Tabs and spaces are mixed here, and look alike. Indent with spaces only"
        return "Line it up with the block that it belongs to"
    if any(word in error.msg for word in ("codec", "encoding", "Non-UTF-8")):
        return "Save the file as UTF-8"
    if "character" in error.msg and "U+" in error.msg:
        return "Retype that character: it probably came from a document or web page"
    return "Check this line and the one before it"


def _fence_line(cell: Cell, blamed: Frame) -> int | None:
    """Python may trip first on the prose around a fence, or on an apostrophe anywhere."""
    if blamed.text.startswith(_FENCES):
        return blamed.line
    quotes = 0  # triple ones. Within a docstring, a fence is harmless
    for number, line in enumerate(cell.text.split("\n"), 1):
        if line.lstrip().startswith(_FENCES) and quotes % 2 == 0:
            return number
        quotes += line.count('"""') + line.count("'''")
    return None


def _mixes_tabs_and_spaces(cell: Cell, line: int) -> bool:
    """In the indentation of the top-level block that leads up to this line."""
    indents = ""
    for text in reversed(cell.text.split("\n")[:line]):
        if code := re.match(r"([ \t]*)[^\s#]", text):
            if not code[1]:
                break
            indents += code[1]
    return " " in indents and "\t" in indents
