"""Edits of how equal and nearly equal values are told apart."""

import ast
from collections.abc import Iterator

from grader.syntax.edits.building import (
    LOAD,
    attribute,
    binary,
    call,
    called_name,
    changed,
    compare,
    item,
    method,
    name,
    negated,
    number_in,
    span,
    with_keywords,
)
from grader.syntax.edits.sites import Family, Site

_KEYED = "sorted", "sort", "min", "max", "nsmallest", "nlargest"
_ENTRY = "__entry__"
_TINY = 1e-3  # a literal up to this is taken for a tolerance


def _key(parameter: str, *parts: ast.expr) -> ast.expr:
    arguments = ast.arguments([], [ast.arg(parameter)], None, [], [], None, [])
    return ast.Lambda(arguments, ast.Tuple(list(parts), LOAD))


def _keys_with_ties(site: Site, key: ast.expr | None) -> Iterator[ast.expr]:
    """Sort keys that settle ties otherwise. Without a key, the entries are taken for tuples."""
    entry = name(_ENTRY)
    match key:
        case None:
            first, rest = item(entry, 0), item(entry, span(1))
            yield from (_key(_ENTRY, first), _key(_ENTRY, negated(first), rest))
            return
        case ast.Lambda(ast.arguments(args=[ast.arg(parameter)]), score):
            entry = name(parameter)
        case _:
            parameter, score = _ENTRY, call(key, entry)
    for tie in (entry, *(item(entry, field) for field in (0, 1, *site.text_keys))):
        yield from (_key(parameter, score, tie), _key(parameter, score, negated(tie)))
        yield _key(parameter, negated(score), tie)


def tie_break(site: Site) -> Iterator[ast.expr]:
    if not isinstance(node := site.node, ast.Call) or called_name(node) not in _KEYED:
        return
    options = {each.arg: each.value for each in node.keywords}
    is_builtin = isinstance(node.func, ast.Name) and len(node.args) == 1
    if not (is_builtin or "key" in options or isinstance(site.parent, ast.Expr)):
        return
    for key in _keys_with_ties(site, options.get("key")):
        yield with_keywords(node, key=key)
        if "reverse" in options:
            yield with_keywords(node, key=key, reverse=False)
    if "key" in options and node.args:  # the first of equals wins, so put them in order
        yield changed(node, args=[*node.args[:-1], call("sorted", node.args[-1])])


def stable_order(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.Call(ast.Attribute(counts, "most_common"), arguments):
            items = call("sorted", method(counts, "items"))
            in_order = call(call("type", counts), call("dict", items))
            yield method(in_order, "most_common", *arguments)
        case ast.Subscript(ast.Call() as order, ast.Slice(step=step)) if number_in(step) == -1:
            if called_name(order) == "argsort" and (scores := site.operand_of(order)):
                yield method(negated(scores), "argsort", kind="stable")
        case ast.Call(ast.Attribute(_, "argpartition"), _, keywords) as node:
            if scores := site.operand_of(node):
                order = ast.Call(attribute(scores, "argsort"), [], keywords)
                yield with_keywords(order, kind="stable")
        case ast.Call(ast.Attribute(library, "eig" | "eigh"), [matrix]) if site.evidence.numpy:
            pairs = (item(method(library, "eigh", matrix), part) for part in (0, 1))
            yield ast.Tuple([item(each, ..., span(step=-1)) for each in pairs], LOAD)


def _is_tolerance(site: Site) -> bool:
    if (literal := number_in(site.node)) is not None:
        return 0 < literal <= _TINY
    return isinstance(site.node, ast.Name | ast.Attribute) and site.kinds(site.node) == {"number"}


def relative_threshold(site: Site) -> Iterator[ast.expr]:
    if site.field != "comparators" or not isinstance(node := site.node, ast.expr):
        return
    if _is_tolerance(site) and (numpy := site.evidence.numpy):
        for each in site.in_scope("number", "array"):
            yield binary(node, ast.Mult, call(f"{numpy}.linalg.norm", each))
    elif _is_tolerance(site):
        yield from (binary(node, ast.Mult, call("abs", n)) for n in site.in_scope("number"))


def exactness(site: Site) -> Iterator[ast.expr]:
    match node := site.node:
        case ast.Call(_, [left, right, *_]) if called_name(node) == "isclose":
            yield compare(left, ast.Eq, right)
        case ast.Compare(left, [ast.Eq() | ast.LtE()], [right]) if number_in(right) == 0:
            yield from (compare(call("abs", left), ast.Lt, each) for each in (1e-9, 1e-14))
        case ast.Compare(left, [ast.NotEq() | ast.Gt()], [right]) if number_in(right) == 0:
            yield from (compare(call("abs", left), ast.Gt, each) for each in (1e-9, 1e-14))


_WHICH_FIRST = "Which should come first here, and what decides between equals?"
_HOW_SMALL = "How small is small enough here, whatever the scale of the input?"
FAMILIES = (
    Family("tie break", 0, tie_break, _WHICH_FIRST),
    Family("stable order", 0, stable_order, _WHICH_FIRST),
    Family("exactness", 1, exactness, _HOW_SMALL),
    Family("threshold", 1, relative_threshold, _HOW_SMALL),
)
