"""Plain words for the ways in which a learner's code stops."""

import errno
from collections.abc import Callable
from types import FunctionType
from typing import Any

from grader.run import scratch
from grader.run.worker.imports import MODULE_NAME, NotAllowed
from grader.run.worker.source import Source

_VARIADIC = 0x04
_CONFINED = "graded code has no network, other programs or files outside its own folder"


class Unloadable(Exception):
    def __init__(self, message: str, frames: list[list[Any]] | None = None) -> None:
        super().__init__(message)
        self.frames = frames or []


def describe(error: BaseException) -> str:
    if isinstance(error, NotAllowed):
        return str(error)
    if isinstance(error, SystemExit):
        return "called exit() instead of returning"
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return "called input(), but nobody types while grading"
    if isinstance(error, RecursionError):
        return "RecursionError: the recursion went too deep; check its base case"
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return scratch.OVERFULL
    try:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")[:400]
    except Exception:  # its __str__ is the learner's too
        text = type(error).__name__
    return f"{text} ({_CONFINED})" if isinstance(error, PermissionError) else text


def where(frame: list[Any]) -> str:
    return f"cell {frame[0]}, line {frame[1]}" if frame[0] else f"line {frame[1]}"


def syntax_problem(error: Exception, source: Source, filename: str) -> Unloadable:
    if b"\0" in source.code or source.code.startswith((b"\xff\xfe", b"\xfe\xff")):
        return Unloadable("This is not a plain text file. Save your code as UTF-8 text.")
    if not isinstance(error, SyntaxError):
        return Unloadable(f"Python cannot compile this file: {describe(error)}.")
    frame = source.frame(filename, error.lineno)
    cause = f"{type(error).__name__}: {error.msg}"
    if frame[3].startswith(("```", "~~~")):
        cause, fix = "a Markdown fence was pasted with the code", "Delete the ``` lines"
    elif frame[3].startswith(">>>"):
        cause, fix = "a prompt was pasted with the code", "Delete each >>> and ..."
    elif frame[3].startswith(("%", "!")) and not source.is_notebook:
        cause, fix = "this is a notebook command, not Python", "Delete the line"
    elif isinstance(error, TabError):
        fix = "Indent with spaces only"
    elif isinstance(error, IndentationError):
        fix = "Line it up with the block that it belongs to"
    elif any(word in error.msg for word in ("codec", "encoding", "Non-UTF-8")):
        fix = "Save the file as UTF-8"
    elif "character" in error.msg and "U+" in error.msg:
        fix = "Retype that character: it probably came from a document or web page"
    else:
        fix = "Check this line and the one before it"
    return Unloadable(f"{where(frame).capitalize()}: {cause.rstrip('.')}. {fix}.", [frame])


def top_level_problem(error: BaseException, source: Source) -> Unloadable:
    frames = source.traceback(error)
    place = where(frames[0]).capitalize() if frames else "While loading"
    fix = (
        'It ran while your file was loading: fix it, or move it under `if __name__ == "__main__":`'
    )
    if isinstance(error, ImportError):
        fix = "Remove that import"
    return Unloadable(f"{place}: {describe(error).rstrip('.')}. {fix}.", frames)


def missing_function(name: str, namespace: dict[str, Any], source: Source) -> Unloadable:
    from difflib import get_close_matches

    if name in namespace:
        kind = type(namespace[name]).__name__
        return Unloadable(f"{name} is not a function but of type {kind}. Rename that variable.")
    own = {k: v for k, v in namespace.items() if getattr(v, "__module__", None) == MODULE_NAME}
    for key, value in own.items():
        if isinstance(value, type) and hasattr(value, name):
            return Unloadable(
                f"No function {name}; found a method of {key}. Move it out of the class."
            )
    functions = {key.lower(): key for key in own if isinstance(own[key], FunctionType)}
    if not functions:
        return Unloadable(f"No function {name}. Define it at the top level: def {name}(...):")
    found = functions[get_close_matches(name.lower(), functions, n=1, cutoff=0)[0]]
    frames = _definition(own[found], source)
    place = f" at {where(frames[0])}" if frames else ""
    return Unloadable(f"No function {name}; found {found}{place}. Name yours {name}.", frames)


def parameter_problem(
    function: Callable[..., Any], job: dict[str, Any], source: Source
) -> Unloadable | None:
    if not isinstance(function, FunctionType):
        return None
    code = function.__code__
    least = code.co_argcount - len(function.__defaults__ or ())
    most = float("inf") if code.co_flags & _VARIADIC else code.co_argcount
    # If only some cases pass an optional argument, the others still deserve their result.
    if not job["arities"] or any(least <= count <= most for count in job["arities"]):
        return None
    frames = _definition(function, source)
    place = f"{where(frames[0]).capitalize()}: " if frames else ""
    name, given = job["function"], max(job["arities"])
    takes = f"{code.co_argcount} parameter{'s' * (code.co_argcount != 1)}"
    fix = f"Write: def {name}({', '.join(job['parameters'])}):"
    return Unloadable(f"{place}{name} takes {takes}, but is called with {given}. {fix}", frames)


def _definition(function: FunctionType, source: Source) -> list[list[Any]]:
    code = function.__code__
    owned = source.owns(code.co_filename)
    return [source.frame(code.co_filename, code.co_firstlineno)] if owned else []
