"""Whether a program defines what it should, and if not, why not."""

import ast
import re
from collections.abc import Iterable
from types import FunctionType
from typing import Any

from grader.model.outcome import Frame
from grader.model.program import Definition, Source
from grader.run.worker.cells import UNPARSABLE
from grader.run.worker.explain import Skipped, Unloadable, why_undefined
from grader.run.worker.placeholders import is_placeholder
from grader.run.worker.source import Cell, OwnCode
from grader.run.worker.top_level import TopLevel
from grader.syntax.spelling import is_misspelling

_BLOCKS = ast.FunctionDef, ast.ClassDef
_VARIADIC = 0x04  # inspect.CO_VARARGS; that module is slow to import


def is_amended(definition: Definition, owner: object, code: OwnCode) -> bool:
    """Whether a graded method was put into its class afterwards, as a later cell may do."""
    if not isinstance(owner, type):
        return False
    for name in [each.name for each in definition.methods] or _written_methods(owner, code):
        member = getattr(owner, name, None)
        origin = getattr(getattr(member, "fget", member), "__qualname__", None)
        if origin not in (None, f"{definition.name}.{name}"):
            return True
    return False


def _written_methods(owner: type, code: OwnCode) -> list[str]:
    """Without those that a decorator such as `dataclass` has made."""
    functions = ((k, v) for k, v in vars(owner).items() if isinstance(v, FunctionType))
    return [name for name, function in functions if code.cells.get(function.__code__.co_filename)]


def mislaid(definition: Definition, main: TopLevel, source: Source) -> Unloadable | None:
    """For a definition that is blank or absent: where the work on it is, if it is anywhere."""
    name = definition.name
    for cell, statement in reversed(main.versions[name][:-1]):
        if isinstance(statement, _BLOCKS) and not is_placeholder(definition, cell, statement):
            last_cell, blank = main.versions[name][-1]
            work = cell.frame(statement.lineno).place
            cause = f"this blank copy of {name} replaces the one at {work}. Delete the copy"
            return Unloadable(cause, last_cell.frame(blank.lineno))
    for number, text in source.prose:
        if _holds_work(definition, text):
            return Unloadable(
                f"Cell {number} holds {name}, but is a Markdown or raw cell, which is never run. "
                "Make it a code cell"
            )
    return None


def _holds_work(definition: Definition, prose: str) -> bool:
    """A task's text may well quote the stub, which is no work."""
    opening = rf"^(?:def|class) +{re.escape(definition.name)}\b"
    block = re.search(rf"{opening}.*(?:\n(?:[ \t)#].*)?)*", prose, re.MULTILINE)
    if not block:
        return False
    try:
        statement = ast.parse(block[0]).body[0]
    except UNPARSABLE:
        return False
    return not is_placeholder(definition, Cell("", block[0]), statement)


def missing(
    definition: Definition, namespace: dict[str, Any], code: OwnCode, skipped: Iterable[Skipped]
) -> Unloadable | None:
    name, kind = definition.name, definition.kind
    if name in namespace:
        if kind == "variable" or callable(namespace[name]):
            return _missing_method(definition, namespace[name])
        actual = type(namespace[name]).__name__
        return Unloadable(f"{name} is not a {kind} but of type {actual}. Rename that variable.")
    if cause := why_undefined(name, skipped):
        return Unloadable(f"This exercise {cause}")
    own = {
        key: value
        for key, value in namespace.items()
        if isinstance(value, FunctionType | type) and value.__module__ == namespace["__name__"]
    }
    for key, value in own.items():
        if isinstance(value, type) and name in vars(value):
            return Unloadable(
                f"No {kind} {name}; found a method of {key}. Move it out of the class"
            )
    for key in namespace if kind == "variable" else own:
        if is_misspelling(key, name):
            frame = _frame_of(namespace[key], code)
            place = f" at {frame.place}" if frame else ""
            problem = Unloadable(f"No {kind} {name}; found {key}{place}. Name yours {name}.")
            problem.frame = frame
            return problem
    form = {"function": f"def {name}(...):", "class": f"class {name}:", "variable": f"{name} = ..."}
    others = f" The file defines {', '.join(list(own)[:5])}." if own else ""
    return Unloadable(f"No {kind} {name}.{others} Define it at the top level: {form[kind]}")


def _missing_method(definition: Definition, owner: object) -> Unloadable | None:
    for method in definition.methods:
        if not hasattr(owner, method.name):
            fix = f"Define it inside the class: def {method.signature}:"
            return Unloadable(f"{definition.name} has no method {method.name}. {fix}")
    return None


def parameter_problem(definition: Definition, function: object, code: OwnCode) -> Unloadable | None:
    if not isinstance(function, FunctionType) or not definition.arities:
        return None
    count = function.__code__.co_argcount
    least = count - len(function.__defaults__ or ())
    most = float("inf") if function.__code__.co_flags & _VARIADIC else count
    # If only some cases pass an optional argument, the others still deserve their result.
    if any(least <= arity <= most for arity in definition.arities):
        return None
    takes = "1 parameter" if count == 1 else f"{count} parameters"
    called = f"{definition.name} takes {takes}, but is called with {max(definition.arities)}"
    return Unloadable(f"{called}. Write: def {definition.signature}:", _frame_of(function, code))


def _frame_of(function: object, code: OwnCode) -> Frame | None:
    if not isinstance(function, FunctionType):
        return None
    cell = code.cells.get(function.__code__.co_filename)
    return cell.frame(function.__code__.co_firstlineno) if cell else None
