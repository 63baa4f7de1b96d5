"""Which statements make a value, and which use it."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache

from grader.syntax.edits.building import called_name
from grader.syntax.edits.sites import Site, variable_name

_MAX_LINKS = 6


def _own_nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """Not those of the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.expr):
            yield from ast.walk(child)


@cache
def read_by(statement: ast.stmt) -> set[str]:
    return {variable_name(node) for node in _own_nodes(statement)} - {"", "self"}


@cache
def written_by(statement: ast.stmt) -> set[str]:
    written: set[ast.AST] = set()
    for node in _own_nodes(statement):
        match node:
            case ast.Subscript(owner, ctx=ast.Store()):
                written.add(owner)
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                written.add(node)
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner))):
            written.add(owner)
    return set(map(variable_name, written)) - {"", "self"}


@cache
def _called_by(statement: ast.stmt) -> set[str]:
    return set(map(called_name, _own_nodes(statement))) - {""}


def _feeds(maker: Site, user: Site) -> bool:
    """Whether one statement sets a variable, or returns a value, that the other uses."""
    shared = written_by(maker.statement) & read_by(user.statement)
    if any("." in each or maker.function in (user.function, None) for each in shared):
        return True
    is_answer = isinstance(maker.statement, ast.Return)
    return is_answer and maker.function_name in _called_by(user.statement)


def linked_lines(site: Site, statements: Iterable[Site]) -> list[int]:
    """The nearest lines that make what this statement uses, or use what it makes."""
    others = (each for each in statements if each.statement is not site.statement)
    lines = {each.line for each in others if _feeds(each, site) or _feeds(site, each)}
    return sorted(sorted(lines), key=lambda line: abs(line - site.statement.lineno))[:_MAX_LINKS]
