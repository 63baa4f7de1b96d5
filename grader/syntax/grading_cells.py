"""Finds the statements with which a notebook grades itself. Handed in, they count for nothing."""

import ast
from collections.abc import Iterable

from grader.syntax.dependencies import bound, imported_modules, names_in

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
_ASSIGNMENTS = ast.Assign, ast.AugAssign, ast.AnnAssign


def grading_statements(statements: Iterable[ast.stmt]) -> set[ast.stmt]:
    """Imports of `grader`, calls of what they bring, and uses of what those return."""
    found: set[ast.stmt] = set()
    names: set[str] = set()
    for statement in statements:
        if _imports_grader(statement) or (names and _only_uses(statement, names)):
            found.add(statement)
            names |= _results(statement)
        elif names:
            names -= bound(statement)  # a learner may have a `show` of their own
    return found


def _imports_grader(statement: ast.stmt) -> bool:
    is_import = isinstance(statement, ast.Import | ast.ImportFrom)
    modules = imported_modules(statement) if is_import else []
    return {module.partition(".")[0] for module in modules} == {"grader"}


def _only_uses(statement: ast.stmt, names: set[str]) -> bool:
    """Whether it reads one of these names, and defines nothing that does not come of them."""
    nodes = list(ast.walk(statement))
    if any(isinstance(node, _DEFINITIONS) for node in nodes):
        return False
    # A loop or a lambda may have a variable of the same name as an earlier result.
    stores = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    outer = names - names_in(*stores) - {node.arg for node in nodes if isinstance(node, ast.arg)}
    parts = [statement, *(node for node in nodes if isinstance(node, _ASSIGNMENTS))]
    return all(names_in(part) & outer for part in parts)


def _results(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom | ast.Assign):
        names = bound(statement)
        return {"grade", "hint", "set_up", "show"} if "*" in names else names
    return set()
