"""Puts many edits in one tree, each behind a switch, since compiling costs more than running.

Edit 5 of `a + b` becomes `a - b if 5 in __edits__ else a + b`. Each function and each turn of a
loop also calls `__step__`, so that an edit which never ends can be stopped by count.
"""

import ast
from collections.abc import Mapping
from typing import Any

from grader.syntax.edits.building import call, changed, compare, name
from grader.syntax.edits.families import Edit
from grader.syntax.edits.sites import Replacement

ACTIVE, STEP = "__edits__", "__step__"
_COUNTED = ast.For, ast.While, ast.FunctionDef
_BLOCKS = ast.stmt, ast.ExceptHandler, ast.match_case


def _placed(node: Any, line: int = 1) -> Any:
    """Unlike `ast.fix_missing_locations`, it goes no further than the nodes that are new."""
    if isinstance(node, list):
        for each in node:
            _placed(each, line)
    elif isinstance(node, ast.AST) and node._fields and not hasattr(node, "lineno"):
        vars(node).update(lineno=line, col_offset=0)
        for field in node._fields:
            _placed(getattr(node, field, None), line)
    elif isinstance(node, ast.stmt):  # such as `pass`, which has no fields
        vars(node).setdefault("lineno", line)
        vars(node).setdefault("col_offset", 0)
    return node


class Switchboard:
    def __init__(self, edits: Mapping[int, Edit]) -> None:
        self.options: dict[ast.AST, list[tuple[int, Replacement]]] = {}
        for number, edit in edits.items():
            for node, new in edit.changes.items():
                self.options.setdefault(node, []).append((number, new))

    def wired(self, statement: ast.stmt) -> ast.stmt:
        """A copy. The original is left as it is, for the next set of edits."""
        wired: ast.stmt = self.switched(statement)
        return wired

    def switched(self, node: Any) -> Any:
        """For whatever a field may hold: a node, a list, or a plain value."""
        if isinstance(node, list):
            return [self.switched(each) for each in node]
        if not isinstance(node, ast.AST) or not node._fields:
            return self.behind_switches(node, node) if isinstance(node, ast.stmt) else node
        if isinstance(
            node, ast.Name | ast.Constant
        ):  # with nothing inside to edit, it needs no copy
            return self.behind_switches(node, node)
        copy = type(node)(**{field: self.switched(v) for field, v in ast.iter_fields(node)})
        if hasattr(node, "lineno"):
            ast.copy_location(copy, node)
        return self.behind_switches(node, _counting(copy))

    def behind_switches(self, node: Any, unedited: Any) -> Any:
        result = unedited
        for number, new in self.options.get(node, ()):
            is_on = compare(ast.Constant(number), ast.In, name(ACTIVE))
            if isinstance(new, list):
                result = ast.If(is_on, [_with_steps(each) for each in new], [result])
            else:
                result = ast.IfExp(is_on, new, result)
            _placed(result, node.lineno)
        return result


def _counting(node: Any) -> Any:
    """A function or a loop is made to call `__step__` first."""
    if isinstance(node, _COUNTED):
        node.body = [_placed(ast.Expr(call(STEP)), getattr(node, "lineno", 1)), *node.body]
    return node


def _with_steps(node: Any) -> Any:
    """A copy of a replacement, in which the functions and loops count their steps too."""
    blocks = {
        field: [_with_steps(each) for each in value]
        for field, value in ast.iter_fields(node)
        if isinstance(value, list) and value and isinstance(value[0], _BLOCKS)
    }
    return _counting(changed(node, **blocks)) if blocks else node
