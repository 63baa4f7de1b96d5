"""Edits of which entries are taken, in what order and in what shape."""

import ast
from collections.abc import Iterator

from grader.syntax.dependencies import names_in
from grader.syntax.edits.building import (
    LOAD,
    attribute,
    binary,
    call,
    called_name,
    changed,
    item,
    method,
    number_in,
    replaced,
    span,
    swapped,
)
from grader.syntax.edits.sites import Family, Site

_POSITIONS = "argmax", "argmin", "argsort", "searchsorted", "index"


def dropped_slice(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.Subscript(owner, ast.Slice()) | ast.Attribute(owner, "T"):
            yield owner


def index(site: Site) -> Iterator[ast.expr]:
    node = site.node
    if isinstance(node, ast.Slice):
        yield from _other_slices(node)
        if node.lower and isinstance(node.upper, ast.BinOp):  # a window that should take strides
            for start in (binary(node.lower, ast.Mult, n) for n in site.in_scope("number")):
                yield span(start, changed(node.upper, left=start))
    if site.field == "slice" and isinstance(node, ast.expr) and site.evidence.numpy:
        if isinstance(node, ast.Tuple):
            yield from node.elts
        else:
            yield ast.Tuple([span(), node], LOAD)
            yield ast.Tuple([ast.Constant(...), node], LOAD)
    if isinstance(site.parent, ast.Tuple) and isinstance(node, ast.Slice):
        yield from _indices_for_slice(site, site.parent)
    match node:
        case ast.Subscript(ast.Subscript(owner, first), second):
            yield item(item(owner, second), first)
        case ast.Subscript(owner, position) if not isinstance(position, ast.Slice):
            yield owner


def _indices_for_slice(site: Site, indices: ast.Tuple) -> Iterator[ast.expr]:
    yield from map(ast.Constant, (0, -1))
    if numpy := site.evidence.numpy:  # one entry of each row, and not whole columns
        arrays = (each for each in indices.elts if site.kinds(each) - {"number"})
        yield from (call(f"{numpy}.arange", call("len", each)) for each in arrays)


def empty_margin(site: Site) -> Iterator[ast.expr]:
    """A slice that ends at `-0` holds nothing."""
    if site.field == "upper" and isinstance(site.node, ast.UnaryOp) and site.value:
        yield ast.BoolOp(ast.Or(), [site.node, ast.Constant(None)])


def looked_up(site: Site) -> Iterator[ast.expr]:
    """A position, where the value at that position was meant."""
    is_position = called_name(site.node) in _POSITIONS
    is_mask = site.field == "slice" and isinstance(site.node, ast.Compare | ast.Name)
    is_answer = site.is_result and isinstance(site.statement, ast.Return)
    if isinstance(site.node, ast.expr) and (is_position or is_mask or (is_answer and site.value)):
        yield from (item(each, site.node) for each in site.in_scope("array", "collection"))


def _other_slices(node: ast.Slice) -> Iterator[ast.expr]:
    lower, upper, step = node.lower, node.upper, node.step
    yield from (changed(node, **{field: None}) for field, part in ast.iter_fields(node) if part)
    if lower or upper:
        yield span(upper, lower, step)
    if upper and not lower:
        yield span(binary(0, ast.Sub, upper), None, step)
    if isinstance(lower, ast.UnaryOp) and not upper:
        yield span(None, lower.operand, step)
    if lower and upper:
        yield span(lower, binary(lower, ast.Add, upper), step)
    if not lower:
        yield span(1, upper, step)
    if not upper:
        yield span(lower, -1, step)
    if not step:
        yield from (span(lower, upper, -1), span(lower, upper, 2))


def loop_items(site: Site) -> Iterator[ast.expr]:
    """Positions for items, and the reverse."""
    if site.field != "iter" or not isinstance(node := site.node, ast.expr):
        return
    match node:
        case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items])]):
            yield items
        case _ if called_name(node) not in ("range", "zip", "enumerate"):
            yield call("range", call("len", node))


def distinct_items(site: Site) -> Iterator[ast.expr]:
    """The values that occur, for a range that is assumed to hold them."""
    if site.field == "iter" and called_name(site.node) == "range":
        mentioned = names_in(site.node)
        for each in site.in_scope("array", "collection"):
            if names_in(each) <= mentioned:
                yield call("sorted", call("set", each))


def loop_range(site: Site) -> Iterator[ast.expr]:
    match node := site.node:
        case ast.Call(_, [stop], []) if called_name(node) in ("range", "arange"):
            for start in (ast.Constant(1), *site.in_scope("number")):
                yield changed(node, args=[start, stop])
                yield changed(node, args=[binary(start, ast.Add, 1), stop])
            yield changed(node, args=[ast.Constant(1), binary(stop, ast.Add, 1)])
        case ast.Call(_, [start, stop], []) if called_name(node) in ("range", "arange"):
            yield changed(node, args=[stop])
            for op in (ast.Add, ast.Sub):
                yield changed(node, args=[binary(start, op, 1), binary(stop, op, 1)])
            for step in site.in_scope("number"):
                yield changed(node, args=replaced(node.args, 2, step))
        case ast.expr() if site.field == "iter":
            yield from (item(node, span(1)), item(node, span(None, -1)))
            yield from (method(node, "items"), method(node, "values"), call("enumerate", node))


def transpose(site: Site) -> Iterator[ast.expr]:
    if value := _array_operand(site):
        yield attribute(value, "T")
    match site.node:
        case ast.Attribute(owner, "T"):
            yield method(owner, "swapaxes", -1, -2)
        case ast.Call(ast.Attribute(owner, "reshape"), [ast.Tuple(sizes)] | sizes):
            for axis in range(min(len(sizes), 4)):  # a reshape alone moves no axis
                yield method(method(owner, "swapaxes", axis, axis + 1), "reshape", *sizes)
                if axis:
                    reshaped = method(owner, "reshape", *swapped(sizes, axis - 1, axis))
                    yield method(reshaped, "swapaxes", axis - 1, axis)


def _array_operand(site: Site) -> ast.expr | None:
    """The value, if it may be an array and is used whole: not indexed, nor asked for its shape."""
    is_whole = site.is_result or site.field == "args" or isinstance(site.parent, ast.BinOp)
    return site.value if is_whole and site.may_be("array") else None


def ordering(site: Site) -> Iterator[ast.expr]:
    value = site.value
    is_sliced = isinstance(getattr(site.parent, "slice", None), ast.Slice)
    is_whole = site.is_result or is_sliced or site.field == "iter" or "sort" in called_name(value)
    if value and is_whole and site.kinds(value) != {"number"}:
        yield from (item(value, span(step=-1)), call("sorted", value))
        if site.may_be("array"):
            yield item(value, ..., span(step=-1))
        if site.field == "iter":
            yield call("reversed", call("list", value))


def shape(site: Site) -> Iterator[ast.expr]:
    if value := _array_operand(site):
        yield from (item(value, ..., None), item(value, span(), None), method(value, "ravel"))
        if site.is_result:
            yield method(value, "squeeze")
    match site.node:
        case ast.Call(ast.Name("len"), [owner]) | ast.Attribute(owner, "size"):
            yield from (attribute(owner, "size"), item(attribute(owner, "shape"), -1))
            yield from (call("len", item(owner, 0)), call("len", owner))
        case ast.Subscript(ast.Attribute(owner, "shape"), axis) if number_in(axis) is not None:
            yield attribute(owner, "size")


def restored_shape(site: Site) -> Iterator[ast.expr]:
    is_answer = site.is_result and isinstance(site.statement, ast.Return)
    if (value := site.value) and is_answer and site.may_be("array"):
        shapes = [attribute(each, "shape") for each in site.in_scope("array")[:4]]
        yield from (
            method(value, "reshape", s) for s in [*shapes, *site.in_scope("collection")[:3]]
        )


def missing_index(site: Site) -> Iterator[ast.expr]:
    if not (value := site.value) or site.kinds(value) == {"number"}:
        return
    if site.is_result or site.kinds(value):
        yield from (item(value, 0), item(value, -1), item(value, span(1)))
        for number in site.in_scope("number")[:6]:
            yield item(value, number)
            if site.is_result:
                yield from (item(value, span(None, number)), item(value, ..., span(None, number)))
    if site.is_result and site.may_be("array"):
        for other in site.in_scope("array"):
            yield from (item(value, other), item(value, span(), other))
    if site.may_be("array") and (site.is_result or site.field == "value"):
        yield from (method(value, "swapaxes", *axes) for axes in ((0, 1), (1, 2), (-1, -2)))


_WHICH_ENTRIES = "Which entries does this take, and in what layout?"
_WHICH_ITEMS = "What should this loop or range run over, from first to last?"
FAMILIES = (
    Family("dropped slice", 0, dropped_slice, _WHICH_ENTRIES),
    Family("index", 0, index, _WHICH_ENTRIES),
    Family("loop items", 0, loop_items, _WHICH_ITEMS),
    Family("range", 0, loop_range, _WHICH_ITEMS),
    Family("ordering", 0, ordering, "In what order do these come, and in what order should they?"),
    Family("transpose", 0, transpose, "Which are the rows here, and which the columns?"),
    Family("shape", 1, shape, "What shape does each part of this have?"),
    Family("restored shape", 1, restored_shape, "What shape should this have?"),
    Family("empty margin", 0, empty_margin, "What does this slice hold when its margin is zero?"),
    Family("distinct items", 1, distinct_items, _WHICH_ITEMS),
    Family("looked up", 1, looked_up, "Is this a position, or the value at that position?"),
    Family("missing index", 3, missing_index, _WHICH_ENTRIES),
)
