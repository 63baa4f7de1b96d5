"""Edits of which variable is read or written."""

import ast
from collections.abc import Iterator
from itertools import combinations

from grader.syntax.edits.building import attribute, call, changed, name, swapped
from grader.syntax.edits.sites import Changes, Family, Site, variable_name

_MODULES = {"np": "numpy", "numpy": "numpy", "math": "math", "random": "random"}
_HOMES = "math", "collections", "itertools"


def undefined(site: Site) -> Iterator[ast.expr]:
    node, evidence = site.node, site.evidence
    if not isinstance(node, ast.Name) or node.id in evidence.defined or node.id in site.variables:
        return
    if node.id in _MODULES:
        yield call("__import__", _MODULES[node.id])
    yield from map(name, [*site.variables, *evidence.functions, f"self.{node.id}"])
    yield from (attribute(call("__import__", home), node.id) for home in _HOMES)
    yield from map(ast.Constant, (True, False, None))
    if evidence.numpy:
        yield name(f"{evidence.numpy}.{node.id}")


def _alternatives(site: Site, node: ast.AST) -> list[str]:
    """The variables in scope that have held the same kind of value."""
    own, kinds = variable_name(node), site.kinds(node)
    if own == "self" or not (own in site.variables or own.startswith("self.")):
        return []
    known = site.evidence.kinds
    others = (each for each in site.variables if each not in (own, "self"))
    return [each for each in others if not kinds or kinds & known.get(each, kinds)]


def other_variable(site: Site) -> Iterator[ast.expr]:
    yield from map(name, _alternatives(site, site.node))
    match site.node:
        case ast.Constant(str(key)) if site.field == "slice":
            yield from (ast.Constant(each) for each in site.text_keys if each != key)
        case ast.Attribute(_, "random") | ast.Name("random") if site.is_library(site.node):
            yield from site.unused("other")  # a generator that was passed in


def exchanged(site: Site) -> Iterator[Changes | list[ast.stmt]]:
    """Two variables of a formula in each other's places, or the tests of two branches."""
    match node := site.node:
        case ast.BinOp() if site.is_result:
            uses = [each for each in ast.walk(node) if variable_name(each) in site.variables]
            uses = [each for each in uses if isinstance(getattr(each, "ctx", None), ast.Load)]
            variables = dict.fromkeys(variable_name(e) for e in uses if site.kinds(e) != {"other"})
            for first, second in combinations(list(variables)[:5], 2):
                if site.kinds(name(first)) == site.kinds(name(second)):
                    other = {first: name(second), second: name(first)}
                    yield {e: other[variable_name(e)] for e in uses if variable_name(e) in other}
        case ast.If(test, body, [ast.If() as branch]):
            yield [ast.If(branch.test, body, [changed(branch, test=test)])]


def whole_value(site: Site) -> Iterator[ast.expr]:
    """A variable, in place of something that is worked out afresh."""
    is_whole = isinstance(site.node, ast.BinOp) and not isinstance(site.parent, ast.BinOp)
    if site.quantity and (is_whole or isinstance(site.node, ast.Call | ast.Subscript)):
        yield from site.in_scope(*site.kinds(site.node) or ("array", "number"))


def other_target(site: Site) -> Iterator[list[ast.stmt]]:
    match node := site.node:
        case ast.Assign([ast.Tuple(parts) as target]) | ast.For(ast.Tuple(parts) as target):
            for first, second in combinations(range(min(len(parts), 5)), 2):
                yield [_with_target(node, changed(target, elts=swapped(parts, first, second)))]
        case ast.Assign([target]) | ast.AugAssign(target) if site.function:
            for other in _alternatives(site, target):
                if site.can_assign(other):
                    yield [_with_target(node, changed(name(other), ctx=ast.Store()))]


def _with_target(node: ast.stmt, target: ast.expr) -> ast.stmt:
    if isinstance(node, ast.Assign):
        return changed(node, targets=[target])
    return changed(node, target=target)


_WHICH_VARIABLE = "Is each variable here the one that you mean?"
FAMILIES = (
    Family("undefined", 0, undefined, "Where does each name here get its value?"),
    Family("variable", 0, other_variable, _WHICH_VARIABLE),
    Family("exchanged", 0, exchanged, _WHICH_VARIABLE),
    Family("target", 1, other_target, "Which variable should receive which value?"),
    Family("whole value", 2, whole_value, _WHICH_VARIABLE),
)
