"""Edits of what is kept, put back or worked out again."""

import ast
from collections.abc import Iterator
from functools import cache

from grader.syntax.dependencies import bound, names_in
from grader.syntax.edits.building import changed, name
from grader.syntax.edits.flow import read_by, written_by
from grader.syntax.edits.sites import LOOPS, Changes, Family, Site, variable_name

_REACH = 4  # statements
_INVERSES: dict[type[ast.AST], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
}


def _earlier(site: Site) -> list[ast.stmt]:
    """The statements of the function that are written above this one, in order."""
    statements = _statements(site.function) if site.function else []
    return [each for each in statements if each.lineno < site.statement.lineno]


@cache
def _statements(function: ast.FunctionDef) -> list[ast.stmt]:
    found = (node for node in ast.walk(function) if isinstance(node, ast.stmt))
    return sorted(found, key=lambda each: each.lineno)


def _homes(site: Site, variable: str, value: ast.expr) -> Iterator[ast.expr]:
    """Where the old value of a local variable may have come from."""
    yield from (each for each in ast.walk(value) if isinstance(each, ast.Subscript | ast.Attribute))
    for statement in _earlier(site):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(sources)):
                pairs = zip(targets, sources, strict=False)
                yield from (source for target, source in pairs if variable_name(target) == variable)
            case ast.Assign([ast.Name(target)], source) if target == variable:
                yield source


def write_back(site: Site) -> Iterator[list[ast.stmt]]:
    """After `v = self.v * beta`, the missing `self.v = v`."""
    match node := site.node:
        case ast.Assign([ast.Name(variable)], ast.BinOp() as value):
            for home in _homes(site, variable, value):
                is_kept = isinstance(home, ast.Subscript) or variable_name(home).startswith("self.")
                if is_kept and site.kinds(home) & site.kinds(name(variable)) == site.kinds(home):
                    yield [node, ast.Assign([changed(home, ctx=ast.Store())], name(variable))]


def missing_reset(site: Site) -> Iterator[list[ast.stmt]]:
    """A line of the constructor, at the start or the end of another method."""
    node, function = site.node, site.function
    if not function or not isinstance(node, ast.stmt) or site.function_name == "__init__":
        return
    methods = site.top.body if isinstance(site.top, ast.ClassDef) else []
    makers = (m for m in methods if isinstance(m, ast.FunctionDef) and m.name == "__init__")
    starts = [each for maker in makers for each in maker.body if isinstance(each, ast.Assign)]
    for start in (each for each in starts if not bound(each)):  # attributes, and no new local
        if node is function.body[-1] and not isinstance(node, ast.Return):
            yield [node, start]
        elif node is function.body[0]:
            yield [start, node]


def missing_restore(site: Site) -> Iterator[list[ast.stmt]]:
    """An update in a loop is made again, or undone, before the next turn."""
    node, loop = site.node, site.parent
    if isinstance(loop, LOOPS) and isinstance(node, ast.stmt) and node in loop.body[-2:]:
        for update in loop.body[: loop.body.index(node)][-_REACH:]:
            if not isinstance(update, ast.AugAssign) or type(update.op) not in _INVERSES:
                continue
            others = (each for each in loop.body if each is not update)
            if any(written_by(update) & read_by(each) for each in others):  # unlike a total
                inverse = _INVERSES[type(update.op)]
                yield from ([node, update], [node, changed(update, op=inverse())])


def recomputed(site: Site) -> Iterator[ast.expr]:
    """A variable's formula in its place, if something in that formula has changed since."""
    if not isinstance(node := site.node, ast.Name) or not site.quantity:
        return
    since: set[str] = set()
    for statement in reversed(_earlier(site)):
        if node.id in written_by(statement):
            if isinstance(statement, ast.Assign) and since & read_by(statement):
                yield statement.value
            return
        since |= written_by(statement)


def after_the_loop(site: Site) -> Iterator[Changes]:
    """What a loop works out first may be wanted once more by the statement after it."""
    if not isinstance(node := site.node, ast.Assign | ast.Return) or node is site.block[0]:
        return
    if isinstance(loop := site.block[site.block.index(node) - 1], LOOPS):
        again: list[ast.stmt] = []
        for statement in loop.body[:-1]:
            if not isinstance(statement, ast.Assign):
                return
            again.append(statement)
            if written_by(statement) & names_in(node):
                yield {node: [*again, node]}


_UP_TO_DATE = "Is each value here up to date?"
_WHAT_IS_LEFT = "What should be left behind after this, for the next call or turn?"
FAMILIES = (
    Family("write back", 1, write_back, _WHAT_IS_LEFT),
    Family("missing reset", 1, missing_reset, _WHAT_IS_LEFT),
    Family("missing restore", 1, missing_restore, _WHAT_IS_LEFT),
    Family("recomputed", 1, recomputed, _UP_TO_DATE),
    Family("after the loop", 1, after_the_loop, _UP_TO_DATE),
)
