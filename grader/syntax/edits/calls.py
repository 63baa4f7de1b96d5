"""Edits of a call: which function, and with which arguments."""

import ast
from collections.abc import Iterator
from itertools import combinations

from grader.syntax.edits.building import (
    attribute,
    binary,
    call,
    called_name,
    changed,
    expression,
    item,
    method,
    name,
    number_in,
    replaced,
    swapped,
    with_keywords,
)
from grader.syntax.edits.sites import Family, Site


def _relatives(groups: str) -> dict[str, list[str]]:
    """Commas part the groups. Each name may have been written for another in its group."""
    relatives: dict[str, list[str]] = {}
    for group in map(str.split, groups.split(",")):
        for member in group:
            relatives.setdefault(member, []).extend(each for each in group if each != member)
    return relatives


_OPPOSITES = _relatives(
    """min max, argmin argmax, minimum maximum, sum mean, std var, any all, floor ceil, sin cos,
    zeros ones, zeros_like ones_like, triu tril, lower upper"""
)
_SIBLINGS = _relatives(
    """max argmax, min argmin, max maximum, min minimum, amax amin, max sum, max mean, sum len,
    mean median, mean std, sum prod cumsum, sum count_nonzero, nanmean mean, nansum sum,
    sort argsort, sorted reversed, sort reverse, log log2 log10 log1p, exp expm1, exp log,
    sqrt square abs, round floor, round ceil, int round float, int abs, tanh tan, arctan arctan2,
    dot outer multiply, inner outer, matmul multiply, add subtract, multiply divide, inv pinv,
    solve lstsq, eig eigh svd, eigvals eigvalsh, cov corrcoef, empty zeros, empty_like zeros_like,
    eye ones, tile repeat, hstack vstack column_stack concatenate stack, array asarray,
    ravel flatten, reshape transpose, diag trace, flip fliplr flipud, unique sort, copy deepcopy,
    append extend, add update, pop popleft, append appendleft, remove discard pop, find rfind index,
    count index, strip lstrip rstrip, split rsplit, split array_split, startswith endswith,
    keys values items, list set sorted tuple, isdigit isalpha isalnum, isupper islower,
    title capitalize upper, get setdefault, bisect_left bisect_right, nsmallest nlargest,
    isnan isinf isfinite, stdev pstdev, variance pvariance, logical_and logical_or,
    rand randn, random standard_normal, uniform normal, shuffle permutation, choices sample,
    swapaxes moveaxis, size ndim, real imag,
    int64 float64, float32 float64, int32 float64"""
)
_COMMON_AXES = 0, 1, -1, 2
_AXES = *_COMMON_AXES, -2, None
_REDUCTIONS = {"sum", "mean", "max", "min", "amax", "amin", "std", "var", "prod", "median", "norm"}
_REDUCTIONS |= {"argmax", "argmin", "any", "all", "nansum", "nanmean", "nanmax", "count_nonzero"}
_ALONG_AN_AXIS = {"sort", "argsort", "cumsum", "concatenate", "stack", "flip", "repeat", "diff"}
_ALONG_AN_AXIS |= {"roll", "unique", "append", "squeeze", "split", "take", "delete", "average"}
_AXIS_KEYWORDS = "axis", "dim", "keepdims", "keepdim"
_OPTIONS: dict[str, list[tuple[str, object]]] = {
    "std": [("ddof", 1)],
    "var": [("ddof", 1)],
    "cov": [("rowvar", False), ("bias", True)],
    "corrcoef": [("rowvar", False)],
    "svd": [("full_matrices", False)],
    "sorted": [("reverse", True), ("key", name("abs")), ("key", name("len"))],
    "sort": [("reverse", True)],
    "argsort": [("kind", "stable")],
    "max": [("key", name("abs")), ("key", name("len")), ("default", 0), ("default", None)],
    "min": [("key", name("abs")), ("key", name("len")), ("default", 0), ("default", None)],
    "norm": [("ord", 1)],
    "triu": [("k", 1)],
    "tril": [("k", -1)],
    "enumerate": [("start", 1)],
    "linspace": [("endpoint", False)],
    "searchsorted": [("side", "right")],
    "choice": [("replace", False)],
    "pad": [("constant_values", float("-inf")), ("mode", "edge")],
    "meshgrid": [("indexing", "ij")],
}
_SIZED_BY = {"bincount": "minlength", "pad": "constant_values"}


def _renamed(site: Site, relatives: dict[str, list[str]]) -> Iterator[ast.expr]:
    match site.node:
        case ast.Attribute(owner, member):
            yield from (attribute(owner, other) for other in relatives.get(member, ()))
        case ast.Name(function) if function not in site.variables:
            others = relatives.get(function, ())
            yield from (name(other) for other in others if other in site.evidence.defined)


def opposite(site: Site) -> Iterator[ast.expr]:
    return _renamed(site, _OPPOSITES)


def sibling(site: Site) -> Iterator[ast.expr]:
    yield from _renamed(site, _SIBLINGS)
    match site.node:
        case ast.Name(function) if function in site.evidence.functions:
            yield from (name(other) for other in site.evidence.functions if other != function)
        case ast.Name("max" | "min" as function) if site.evidence.numpy:
            yield name(f"{site.evidence.numpy}.{function}imum")
        case ast.Call(_, [left, right], []) if called_name(site.node) in ("dot", "matmul"):
            yield binary(left, ast.Mult, right)
        case ast.Call(ast.Attribute(owner, "reshape"), [_, _] | [ast.Tuple()]):
            yield attribute(owner, "T")
        case ast.Call(ast.Attribute(library, "tile"), [array, ast.Tuple(counts)]):
            for position, count in enumerate(counts):
                yield method(library, "repeat", array, count, axis=position)


def axis(site: Site) -> Iterator[ast.expr]:
    yield from _other_axis(site)
    yield from _added_axis(site)


def _other_axis(site: Site) -> Iterator[ast.expr]:
    node, parent = site.node, site.parent
    if isinstance(parent, ast.keyword) and parent.arg in ("axis", "dim"):
        yield from (ast.Constant(each) for each in _AXES if each != number_in(node))
        yield from (name(each) for each in site.variables if each in ("axis", "axes", "dim"))


def _added_axis(site: Site) -> Iterator[ast.expr]:
    if not isinstance(node := site.node, ast.Call) or isinstance(node.func, ast.Name):
        return
    function = called_name(node)
    given = {each.arg for each in node.keywords}
    named = (name(each) for each in site.variables if each in ("axis", "axes"))
    axes: list[object] = [*_COMMON_AXES, *named]
    if function in _REDUCTIONS | _ALONG_AN_AXIS and not given & {"axis", "dim"}:
        yield from (with_keywords(node, axis=each) for each in axes)
    if function in _REDUCTIONS and not given & {"keepdims", "keepdim"}:
        yield with_keywords(node, keepdims=True)
        yield from (with_keywords(node, axis=each, keepdims=True) for each in axes)
    if function in _REDUCTIONS and given & {"axis"}:
        yield from (with_keywords(node, axis=each) for each in ((0, 1), (1, 2), (-2, -1), (2, 3)))


def many_axes(site: Site) -> Iterator[ast.expr]:
    """All but the last or the first, however many there are."""
    node, numpy = site.node, site.evidence.numpy
    if not isinstance(node, ast.Call) or called_name(node) not in _REDUCTIONS or not numpy:
        return
    if isinstance(node.func, ast.Attribute) and (array := site.operand_of(node)):
        count = call(f"{numpy}.ndim", array)
        plain = changed(node, args=node.args[:1] if site.is_library(node.func) else [])
        for axes in (call("range", binary(count, ast.Sub, 1)), call("range", 1, count)):
            yield with_keywords(plain, axis=call("tuple", axes))


def diagonal(site: Site) -> Iterator[ast.expr]:
    """A triangle that starts from the far corner, or further along."""
    if not isinstance(node := site.node, ast.Call) or called_name(node) not in ("triu", "tril"):
        return
    if matrix := site.operand_of(node):
        given = [*node.args[1:], *(each.value for each in node.keywords), ast.Constant(0)][0]
        sizes = attribute(matrix, "shape")
        for shift in (binary(item(sizes, -1), ast.Sub, item(sizes, -2)), *site.in_scope("number")):
            yield call(node.func, matrix, binary(given, ast.Add, shift))


def dropped_axis(site: Site) -> Iterator[ast.expr]:
    return _without_keyword(site.node, is_axis=True)


def dropped_option(site: Site) -> Iterator[ast.expr]:
    return _without_keyword(site.node, is_axis=False)


def _without_keyword(node: ast.AST, is_axis: bool) -> Iterator[ast.expr]:
    if isinstance(node, ast.Call):
        for index, keyword in enumerate(node.keywords):
            if (keyword.arg in _AXIS_KEYWORDS) == is_axis:
                yield changed(node, keywords=replaced(node.keywords, index))


def option(site: Site) -> Iterator[ast.expr]:
    if not isinstance(node := site.node, ast.Call):
        return
    function = called_name(node)
    for key, value in _OPTIONS.get(function, ()):
        yield with_keywords(node, **{key: value})
    if key := _SIZED_BY.get(function, ""):
        yield from (with_keywords(node, **{key: each}) for each in site.in_scope("number"))
    extras: list[object] = []
    if function in ("round", "pop", "get", "range") and not node.keywords:
        extras = [0, 1, 2, 4, -1]
    elif function in site.evidence.functions:  # one that has a default may have been left out
        extras = [*site.in_scope("number")]
    yield from (changed(node, args=[*node.args, expression(each)]) for each in extras)
    if len(node.args) > 1 or function in ("split", "strip", "pop"):
        yield changed(node, args=node.args[:-1])


def argument_order(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.Call(function, arguments) as node:
            for first, second in combinations(range(min(len(arguments), 5)), 2):
                yield changed(node, args=swapped(arguments, first, second))
            if isinstance(function, ast.Attribute) and function.attr == "dot" and arguments[:1]:
                yield method(arguments[0], "dot", function.value)
        case ast.Tuple(parts) | ast.List(parts):
            for first, second in combinations(range(min(len(parts), 5)), 2):
                yield changed(site.node, elts=swapped(parts, first, second))
        case ast.BinOp(left, op, right) if not isinstance(op, ast.Mult):
            yield ast.BinOp(right, op, left)
        case ast.IfExp(test, body, orelse):
            yield ast.IfExp(test, orelse, body)
        case ast.DictComp(key, value):
            yield changed(site.node, key=value, value=key)


def dropped_call(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.Call(ast.Attribute(_, "tolist")):  # an array is judged as its list would be
            pass
        case ast.Call(function, arguments) if not isinstance(site.parent, ast.Expr):
            if isinstance(function, ast.Attribute) and not site.is_library(function):
                yield function.value
            else:
                plain = (each for each in arguments[:2] if not isinstance(each, ast.Starred))
                yield from (each for each in plain if number_in(each) is None)


def missing_parentheses(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.Attribute(_, member) if site.field != "func" and not site.kinds(site.node):
            if member in _OPPOSITES or member in _SIBLINGS or member == "tolist":
                yield call(site.node)
        case ast.Call(ast.Attribute(_, "shape" | "size" | "T" | "ndim") as member, [], []):
            yield member


_WHICH_FUNCTION = "Is this the function that you mean?"
_WHICH_AXIS = "Which axis should this run along, and what shape should come out?"
_WHICH_OPTIONS = "Does this call have the options that the task needs?"
FAMILIES = (
    Family("axis", 0, axis, _WHICH_AXIS),
    Family("dropped axis", 0, dropped_axis, _WHICH_AXIS),
    Family("many axes", 1, many_axes, _WHICH_AXIS),
    Family("diagonal", 1, diagonal, "Where should the edge of this triangle lie?"),
    Family("opposite", 0, opposite, _WHICH_FUNCTION),
    Family("option", 0, option, _WHICH_OPTIONS),
    Family("dropped option", 0, dropped_option, _WHICH_OPTIONS),
    Family("sibling", 0, sibling, _WHICH_FUNCTION),
    Family("order", 0, argument_order, "Are these in the right order?"),
    Family("dropped call", 0, dropped_call, "Does the task ask for every step on this line?"),
    Family("uncalled", 0, missing_parentheses, "Is this a method to call, or a value to read?"),
)
