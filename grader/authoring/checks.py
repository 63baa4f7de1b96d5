"""Cuts cases/NAME.py down to its custom checks, since the rest may hold a solver."""

import ast
from functools import partial

from grader.course import stub

_ANY = "*"  # stands for whatever `from module import *` brings


def checks_only(support: bytes, checks: set[str]) -> str:
    body = [node for node in ast.parse(support).body if not _is_main_block(node)]
    variables = {
        n for node in body if isinstance(node, ast.Assign | ast.AnnAssign) for n in stub.bound(node)
    }
    needed = stub.supporting(body, checks | {_ANY}, partial(_shapes, variables))
    return "\n\n\n".join(map(ast.unparse, needed)) + "\n"


def _is_main_block(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)


def _shapes(variables: set[str], node: ast.AST) -> set[str]:
    """The names that a statement defines or may change, as a loop that fills a table does."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name) | ast.Subscript(ast.Name(name))))):
            return {name} & variables
        case ast.AugAssign(target):
            return stub.bound(ast.Assign([target], node.value))
        case ast.If() | ast.For() | ast.While() | ast.With() | ast.Try() | ast.ExceptHandler():
            return set().union(*(_shapes(variables, inner) for inner in ast.iter_child_nodes(node)))
    return stub.bound(node)
