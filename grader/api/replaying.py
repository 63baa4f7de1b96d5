"""Whether running a statement again would give a name the value that it has now."""

import ast
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

from grader.api.history import History, Statement


def replay_of(name: str, value: Any, history: History) -> Statement | None:
    """The latest statement to bind the name, if it is an import, a constant or a definition."""
    if not (statements := history.touching(name)):
        return None
    latest = statements[-1]
    match node := latest.node:
        case ast.Import() | ast.ImportFrom():
            narrowed = (Statement(latest.cell, each) for each in imports_of(name, node))
            return next((each for each in narrowed if _imported(each.node) is value), None)
        case ast.Assign([ast.Name()], written) if _is_constant(written, value):
            return latest
        case ast.FunctionDef() | ast.ClassDef() if _is_defined_by(latest, value, history):
            return latest
    return None


def imports_of(name: str, node: ast.stmt) -> Iterator[ast.stmt]:
    """The parts of an import statement that bind this name."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        for alias in node.names:
            if (alias.asname or alias.name).partition(".")[0] == name:
                part: ast.stmt = ast.Import([alias])
                if isinstance(node, ast.ImportFrom):
                    part = ast.ImportFrom(node.module, [alias], node.level)
                yield ast.copy_location(part, node)


def _imported(node: ast.stmt) -> object:
    match node:
        case ast.Import([ast.alias(module, nickname)]):
            return sys.modules.get(module if nickname else module.partition(".")[0], node)
        case ast.ImportFrom(str(module), [ast.alias(name)], 0):
            return getattr(sys.modules.get(module), name, node)
    return node


def _is_constant(node: ast.expr, value: object) -> bool:
    if type(value) in (bool, int, float, str, type(None), type(...)):
        with suppress(ValueError, TypeError):
            return repr(ast.literal_eval(node)) == repr(value)
    return False


def _is_defined_by(statement: Statement, value: Any, history: History) -> bool:
    """A statement that failed, or has yet to run, is in the history too."""
    node = statement.node
    assert isinstance(node, ast.FunctionDef | ast.ClassDef)
    if isinstance(node, ast.ClassDef) != isinstance(value, type):
        return False
    functions = _methods(value) if isinstance(value, type) else [inspect.unwrap(value)]
    if isinstance(value, type) and not functions:
        has_methods = any(isinstance(each, ast.FunctionDef) for each in node.body)
        return value.__name__ == node.name and not has_methods
    places = (isinstance(f, FunctionType) and history.locate(f.__code__) for f in functions)
    return all(p and p.cell == statement.cell and p.line in statement.lines for p in places)


def _methods(kind: type) -> list[FunctionType]:
    """Without those that `dataclass` and the like have made."""
    members = (getattr(each, "fget", each) for each in vars(kind).values())
    return [
        each
        for each in map(inspect.unwrap, members)
        if isinstance(each, FunctionType)
        and each.__globals__.get("__name__") == kind.__module__
        and each.__code__.co_filename != "<string>"
    ]


def evaluated_at_once(node: ast.stmt) -> list[ast.AST]:
    """The parts of a definition that run when it does. A decorator is given as a call."""
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.value] if isinstance(node, ast.AnnAssign) and node.value else [node]
    parts: list[ast.AST] = [ast.Call(each, [], []) for each in node.decorator_list]
    if isinstance(node, ast.FunctionDef):
        return [*parts, *node.args.defaults, *filter(None, node.args.kw_defaults)]
    inner = (part for each in node.body for part in evaluated_at_once(each))
    return [*parts, *node.bases, *node.keywords, *inner]
