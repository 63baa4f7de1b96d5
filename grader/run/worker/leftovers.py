"""Top-level statements that are no part of an answer, but would change it if merely skipped."""

import ast

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


def is_a_deliberate_stop(statement: ast.stmt, error: BaseException) -> bool:
    match statement:
        case ast.Assert(ast.Constant()) | ast.Raise():
            return not isinstance(error, NotImplementedError)  # a stub leaves that behind
        case ast.Expr(ast.Call(ast.Name("exit" | "quit") | ast.Attribute(attr="exit"))):
            return True
    return False


def drop_calls_to(missing: set[str], block: ast.stmt) -> None:
    """A loop that trains a model must not end at its first `plt.plot` or `clear_output`."""
    if not missing or isinstance(block, _DEFINITIONS):
        return
    for field in ("body", "orelse", "finalbody"):
        children = getattr(block, field, [])
        for position, child in enumerate(children):
            if isinstance(child, ast.Expr) and _callee(child.value) in missing:
                children[position] = ast.copy_location(ast.Pass(), child)
            else:
                drop_calls_to(missing, child)


def _callee(node: ast.expr) -> str | None:
    """The name at the start of `ax[0].set(...)`."""
    while isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None
