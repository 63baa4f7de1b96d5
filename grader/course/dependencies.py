"""Which of a module's top-level statements a name depends on."""

import ast
from collections.abc import Callable

_ANY = "*"  # stands for whatever `from module import *` brings


def needed_for(statements: list[ast.stmt], names: set[str]) -> list[ast.stmt]:
    """All that it takes to give these names their values."""
    assignments = (node for node in statements if isinstance(node, ast.Assign | ast.AnnAssign))
    variables = set().union(*map(bound, assignments))
    return supporting(statements, names | {_ANY}, lambda node: _shapes(node, variables))


def supporting(
    statements: list[ast.stmt], names: set[str], defines: Callable[[ast.stmt], set[str]]
) -> list[ast.stmt]:
    """The statements that define these names, and those that they need in turn."""
    kept: set[ast.stmt] = set()
    while new := [node for node in statements if node not in kept and defines(node) & names]:
        kept.update(new)
        names = names.union(*map(_globals, new))
    return [node for node in statements if node in kept]


def bound(node: ast.AST) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Assign):
        return names_in(*node.targets)
    return names_in(node.target) if isinstance(node, ast.AnnAssign) else set()


def names_in(*nodes: ast.AST | None) -> set[str]:
    found = (inner for node in nodes if node for inner in ast.walk(node))
    return {node.id for node in found if isinstance(node, ast.Name)}


def _shapes(node: ast.AST, variables: set[str]) -> set[str]:
    """The names that a statement defines or may change, as a loop that fills a table does."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name) | ast.Subscript(ast.Name(name))))):
            return {name} & variables
        case ast.AugAssign(target):
            return names_in(target)
        case ast.If() | ast.For() | ast.While() | ast.With() | ast.Try() | ast.ExceptHandler():
            return set().union(*(_shapes(inner, variables) for inner in ast.iter_child_nodes(node)))
    return bound(node)


def _globals(node: ast.stmt) -> set[str]:
    """The names that a statement reads from its module, and not from a scope of its own."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return set()
    from symtable import symtable

    scopes = [symtable(ast.unparse(node), "", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    read = {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
    return read - names_in(node.target) if isinstance(node, ast.For) else read
