"""Small wrong edits of a reference. One that passes every case may show a hole in the cases."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from grader.model.exercise import Exercise
from grader.syntax.dependencies import needed_for

_SWAPS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Div,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.MatMult: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_OPPOSITES = {"min": "max", "argmin": "argmax", "sum": "mean", "std": "var", "any": "all"}
_OPPOSITES |= {new: old for old, new in _OPPOSITES.items()}


class Mutant(NamedTuple):
    line: int
    change: str
    source: bytes


def mutants(exercise: Exercise) -> Iterator[Mutant]:
    """Only of the code that this exercise runs, and that is not another's to prove."""
    tree = ast.parse(exercise.reference[0].source.code)
    lent = [name for need in exercise.needs for name in need.functions]
    own = set(needed_for(tree.body, [each.name for each in exercise.definitions]))
    own -= set(needed_for(tree.body, lent))
    lines = {n for node in own for n in range(node.lineno, (node.end_lineno or 0) + 1)}
    slots = (slot for slot in _slots(tree) if slot[3].lineno in lines)
    for parent, field, index, node in sorted(slots, key=lambda slot: slot[3].lineno):
        for new in _variants(node):
            # A bare "1 -> 0" would not say which 1.
            widen = isinstance(node, ast.Constant)
            _put(parent, field, index, new)
            source, after = ast.unparse(tree).encode(), _brief(parent if widen else new)
            _put(parent, field, index, node)
            yield Mutant(node.lineno, f"{_brief(parent if widen else node)}  ->  {after}", source)


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _put(parent: ast.AST, field: str, index: int | None, node: ast.AST) -> None:
    if index is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[index] = node


def _slots(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, ast.expr | ast.stmt]]:
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "exc"):
            continue
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, child in children:
            if isinstance(child, ast.expr | ast.stmt):
                yield parent, field, index, child
            if isinstance(child, ast.AST):
                yield from _slots(child)


def _changed(node: ast.AST, **fields: object) -> ast.AST:
    new = copy(node)
    vars(new).update(fields)
    return new


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, op, _):
            yield from [_changed(node, op=_SWAPS[type(op)]())] if type(op) in _SWAPS else []
            yield left
        case ast.BoolOp(op) | ast.AugAssign(op=op) if type(op) in _SWAPS:
            yield _changed(node, op=_SWAPS[type(op)]())
        case ast.Compare(ops=[op]) if type(op) in _SWAPS:
            yield _changed(node, ops=[_SWAPS[type(op)]()])
        case ast.UnaryOp(_, operand) | ast.Attribute(operand, "T"):
            yield operand
        case ast.Attribute(_, name) if name in _OPPOSITES:
            yield _changed(node, attr=_OPPOSITES[name])
        case ast.Name("min" | "max" | "any" | "all" as name):
            yield _changed(node, id=_OPPOSITES[name])
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
            yield from [ast.Constant(value - 1)] if value >= 1 else []
        case ast.Subscript(value, ast.Slice()):
            yield value
        case ast.Call(_, arguments, keywords):
            yield from arguments[:1]
            for keyword in keywords:
                yield _changed(node, keywords=[other for other in keywords if other is not keyword])
    if isinstance(node, ast.AugAssign | ast.Assign | ast.Raise) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    ):
        yield ast.Pass()
