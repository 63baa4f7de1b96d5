"""Short ways to build and test syntax trees. New nodes get their positions in switches.py."""

import ast
from collections.abc import Sequence
from typing import Any, TypeVar

_Node = TypeVar("_Node", bound=ast.AST)
LOAD = ast.Load()


def changed(node: _Node, /, **fields: Any) -> _Node:
    """A copy that shares its other children with the original."""
    return type(node)(**dict(ast.iter_fields(node)) | fields)


def replaced(items: Sequence[Any], index: int, *new: Any) -> list[Any]:
    return [*items[:index], *new, *items[index + 1 :]]


def swapped(items: Sequence[Any], first: int, second: int) -> list[Any]:
    return replaced(replaced(items, first, items[second]), second, items[first])


def expression(value: Any) -> ast.expr:
    return value if isinstance(value, ast.expr) else ast.Constant(value)


def name(dotted: str) -> ast.expr:
    owner, _, last = dotted.rpartition(".")
    return attribute(name(owner), last) if owner else ast.Name(last, LOAD)


def attribute(owner: ast.expr, member: str) -> ast.expr:
    return ast.Attribute(owner, member, LOAD)


def call(function: str | ast.expr, /, *arguments: Any, **keywords: Any) -> ast.expr:
    return ast.Call(
        name(function) if isinstance(function, str) else function,
        [expression(each) for each in arguments],
        [ast.keyword(key, expression(value)) for key, value in keywords.items()],
    )


def method(owner: ast.expr, member: str, /, *arguments: Any, **keywords: Any) -> ast.expr:
    return call(attribute(owner, member), *arguments, **keywords)


def with_keywords(node: ast.Call, **new: object) -> ast.expr:
    kept = [each for each in node.keywords if each.arg not in new]
    added = [ast.keyword(key, expression(value)) for key, value in new.items()]
    return changed(node, keywords=[*kept, *added])


def binary(left: Any, operator: type[ast.operator], right: Any) -> ast.expr:
    return ast.BinOp(expression(left), operator(), expression(right))


def negated(value: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.USub(), value)


def compare(left: ast.expr, operator: type[ast.cmpop], right: Any) -> ast.expr:
    return ast.Compare(left, [operator()], [expression(right)])


def item(owner: ast.expr, *indices: Any) -> ast.expr:
    parts = [expression(each) for each in indices]
    return ast.Subscript(owner, parts[0] if len(parts) == 1 else ast.Tuple(parts, LOAD), LOAD)


def span(lower: Any = None, upper: Any = None, step: Any = None) -> ast.Slice:
    return ast.Slice(*(None if each is None else expression(each) for each in (lower, upper, step)))


def assign(variable: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(variable, ast.Store())], value)


def read(target: ast.expr) -> ast.expr:
    """The target of an assignment, as a value."""
    return changed(target, ctx=LOAD)


def number_in(node: ast.AST | None) -> float | None:
    match node:
        case ast.Constant(int(value) | float(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
    return None


def has_operator(node: ast.AST, *operators: type[ast.operator]) -> bool:
    return isinstance(getattr(node, "op", None), operators)


def called_name(node: ast.AST | None) -> str:
    """`sum`, for each of `sum(x)`, `np.sum(x)` and `x.sum()`."""
    match node:
        case ast.Call(ast.Name(last) | ast.Attribute(_, last)):
            return last
    return ""
