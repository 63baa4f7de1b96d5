"""Whether a definition is still the stub's, or as good as."""

import ast
import re

from grader.model.program import Definition
from grader.run.worker.source import Cell
from grader.syntax.dependencies import bound

_UNFINISHED = {"NotImplemented", "NotImplementedError"}


def is_placeholder(definition: Definition, cell: Cell, statement: ast.stmt) -> bool:
    if definition.methods and isinstance(statement, ast.ClassDef):
        written = {name: node for node in statement.body for name in bound(node)}
        return all(
            each.name in written and is_placeholder(each, cell, written[each.name])
            for each in definition.methods
        )
    if does_nothing(statement):
        return not _has_new_base(definition, statement)
    if not definition.blank:
        return False
    lines = cell.text.split("\n")[statement.lineno - 1 : statement.end_lineno]
    return "".join("".join(lines).split()) == definition.blank


def _has_new_base(definition: Definition, statement: ast.stmt) -> bool:
    """Whether a class may inherit the work, from a base that the stub does not have."""
    if not isinstance(statement, ast.ClassDef):
        return False
    heading = definition.blank.partition(":")[0]
    known = {"object", *re.findall(r"\w+", heading)}
    return any(ast.unparse(base).rpartition(".")[2] not in known for base in statement.bases)


def does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.ClassDef(bases=[_, *_], body=body) if not any(map(bound, body)):
            return False  # the work may all be inherited
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(map(does_nothing, body))
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None):
            return True
        case ast.Return(ast.Constant(value)):
            return value is None or value is ...
        case ast.Assign(value=ast.Constant(value)):
            return value is ...
        case ast.Return(ast.Name(name)) | ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name in _UNFINISHED
    return False
