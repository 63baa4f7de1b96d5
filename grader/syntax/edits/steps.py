"""Edits that put in a step which was left out."""

import ast
from collections.abc import Callable, Iterator
from functools import cache, partial

from grader.syntax.edits.building import (
    assign,
    binary,
    call,
    called_name,
    changed,
    compare,
    item,
    method,
    name,
    read,
    span,
    with_keywords,
)
from grader.syntax.edits.sites import Changes, Family, Site

Step = Callable[[Site, ast.expr], Iterator[ast.expr]]
_MAKERS = {"array", "asarray", "zeros", "ones", "empty", "full", "arange", "eye"}
_MAKERS |= {"zeros_like", "ones_like", "empty_like", "full_like"}


def _copied(site: Site, value: ast.expr) -> Iterator[ast.expr]:
    if site.kinds(value) != {"number"}:
        yield method(call("__import__", "copy"), "deepcopy", value)


def _converted(site: Site, value: ast.expr) -> Iterator[ast.expr]:
    if (numpy := site.evidence.numpy) and site.kinds(value) != {"number"}:
        yield call(f"{numpy}.array", value, dtype=name("float"))


def _transformed(site: Site, value: ast.expr) -> Iterator[ast.expr]:
    numpy = site.evidence.numpy
    library = name(numpy) if numpy else call("__import__", "math")
    yield from (method(library, function, value) for function in ("exp", "log"))
    yield call(f"{numpy}.maximum" if numpy else "max", value, 0)
    if site.kinds(value) == {"number"}:
        return
    if numpy:
        yield from (method(library, function, value) for function in ("sum", "mean"))
    else:
        yield from (call(function, value) for function in ("sum", "len", "set"))
        yield from (method(value, "lower"), method(value, "strip"))


def _finished(site: Site, value: ast.expr) -> Iterator[ast.expr]:
    yield from (call(function, value) for function in ("int", "float", "list", "str", "max"))
    yield from (call(function, value) for function in site.evidence.functions[:6])
    numpy = site.evidence.numpy
    yield from (call(f"{numpy}.round" if numpy else "round", value, n) for n in (0, 2, 4))
    yield call(f"{numpy}.minimum" if numpy else "min", value, 1)
    if numpy:
        yield from (call(f"{numpy}.{each}", value) for each in ("nan_to_num", "diag", "unique"))
        for axis in (0, -1):
            yield from (method(value, function, axis=axis) for function in ("sum", "mean"))


def _normalized(site: Site, value: ast.expr) -> Iterator[ast.expr]:
    if not site.evidence.numpy or site.kinds(value) == {"number"}:
        return
    array = call(f"{site.evidence.numpy}.asarray", value)
    pairs = (ast.Sub, "mean"), (ast.Sub, "max"), (ast.Div, "sum"), (ast.Div, "std")
    axes = [0, -1, *(name(each) for each in site.variables if each == "axis")]
    for axis in axes:
        for operator, function in pairs:
            yield binary(array, operator, method(array, function, axis=axis, keepdims=True))
        norm = call(f"{site.evidence.numpy}.linalg.norm", array, axis=axis, keepdims=True)
        yield binary(array, ast.Div, norm)


def overflow_guard(site: Site) -> Iterator[ast.expr | Changes]:
    """`exp(x - max(x))` for `exp(x)`."""
    node, numpy = site.node, site.evidence.numpy
    if not isinstance(node, ast.Call) or called_name(node) != "exp" or len(node.args) != 1:
        return
    [power] = node.args
    peaks = [call("max", each) for each in site.in_scope("collection", "array")[:4]]
    if isinstance(power, ast.BinOp):  # the shift goes inside a scale
        for shifted in (binary(power.left, ast.Sub, peak) for peak in peaks):
            yield changed(node, args=[changed(power, left=shifted)])
    if numpy:
        axes = [-1, 0, *(name(each) for each in site.variables if each == "axis")]
        peaks += [call(f"{numpy}.max", power, axis=axis, keepdims=True) for axis in axes]
    yield from (changed(node, args=[binary(power, ast.Sub, peak)]) for peak in peaks)


def _on_results(step: Step, site: Site) -> Iterator[ast.expr | Changes]:
    """On what a statement assigns or returns, and on each parameter before its first use."""
    if (value := site.value) and site.is_result:
        yield from step(site, value)
    if isinstance(site.node, ast.AugAssign) and site.parent is site.function:
        for new in step(site, read(site.node.target)):
            yield {site.node: [site.node, ast.Assign([site.node.target], new)]}
    if isinstance(site.node, ast.stmt) and site.function and site.parent is site.function:
        for parameter in _first_used_in(site.node, site.function):
            if site.kinds(name(parameter)) & {"array", "collection"}:
                for new in step(site, name(parameter)):
                    yield {site.node: [assign(parameter, new), site.node]}


def _first_used_in(statement: ast.stmt, function: ast.FunctionDef) -> list[str]:
    earlier = function.body[: function.body.index(statement)]
    fresh = _entries_read(statement).difference(*map(_entries_read, earlier))
    return [each.arg for each in function.args.args if each.arg in fresh]


@cache
def _entries_read(node: ast.AST) -> frozenset[str]:
    """The variables whose contents it reads. A line that only takes a size needs no step."""
    match node:
        case ast.Attribute(ast.Name(), "shape" | "ndim" | "size"):
            return frozenset()
        case ast.Assign(value=ast.Call(ast.Name("len"), [ast.Name()])):
            return frozenset()
        case ast.Name(variable):
            return frozenset([variable])
    return frozenset().union(*map(_entries_read, ast.iter_child_nodes(node)))


def _on_parts(step: Step, site: Site) -> Iterator[ast.expr]:
    is_operand = site.field in ("left", "right", "args", "elt", "comparators", "iter")
    if (value := site.value) and is_operand and not site.is_result:
        yield from step(site, value)


def dtype(site: Site) -> Iterator[ast.expr]:
    if isinstance(node := site.node, ast.Call) and called_name(node) in _MAKERS:
        yield from (with_keywords(node, dtype=name(kind)) for kind in ("float", "int"))
    elif called_name(node) == "copy" and isinstance(node, ast.expr):
        yield from _converted(site, node)


def sharing(site: Site) -> Iterator[ast.expr]:
    """A copy for an alias, and rows of their own for `[row] * n`."""
    match site.node:
        case ast.BinOp(ast.List([row]), ast.Mult(), count) if not isinstance(row, ast.Constant):
            loop = ast.comprehension(ast.Name("_", ast.Store()), call("range", count), [], 0)
            yield ast.ListComp(row, [loop])
        case ast.Name() | ast.Attribute() | ast.Subscript() if site.value:
            if site.is_result or site.field in ("iter", "elts"):
                yield from _copied(site, site.node)
        case ast.Call() if site.is_result and called_name(site.node) in ("copy", "list", "asarray"):
            yield from _copied(site, site.node)


def zero_guard(site: Site) -> Iterator[ast.expr]:
    numpy = site.evidence.numpy
    match node := site.node:
        case ast.BinOp(left, ast.Div() | ast.FloorDiv() | ast.Mod() as op, right):
            is_zero = compare(right, ast.Eq, 0)
            yield from (ast.IfExp(is_zero, ast.Constant(each), node) for each in (0.0, 1.0, None))
            if numpy:
                yield ast.BinOp(left, op, call(f"{numpy}.where", is_zero, 1, right))
                yield call(f"{numpy}.where", is_zero, 0, node)
        case ast.Call(_, [argument]) if called_name(node) in ("log", "log2", "sqrt"):
            for least in (0, 1e-12, 1e-15):
                floor = call(f"{numpy}.maximum" if numpy else "max", argument, least)
                yield changed(node, args=[floor])
        case ast.Subscript(owner, key) if site.kinds(owner) == {"collection"}:
            if not isinstance(key, ast.Slice | ast.Tuple):
                yield method(owner, "get", key, 0)


def empty_guard(site: Site) -> Iterator[list[ast.stmt]]:
    node = site.node
    if not site.function or not isinstance(node, ast.stmt):
        return
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) and site.parent is not site.function:
        for test in _presence_tests(site, node):
            yield [ast.If(test, [node], [])]
    if site.parent is site.function:
        for parameter in map(name, _first_used_in(node, site.function)):
            is_number = site.kinds(parameter) == {"number"}
            size = parameter if is_number else call("len", parameter)
            answers: list[ast.expr] = [*map(ast.Constant, (0, 1, None, -1, True, False))]
            answers += [parameter] if is_number else [item(parameter, span())]
            exits: list[ast.stmt] = [*map(ast.Return, answers), ast.Raise(name("ValueError"))]
            for test in (compare(size, ast.LtE, 0), compare(size, ast.Lt, 0)):
                yield from ([ast.If(test, [each], []), node] for each in exits)


def missing_refusal(site: Site) -> Iterator[list[ast.stmt]]:
    """Too few items to work on, in a function or in one of its branches."""
    node, function = site.node, site.function
    if not function or not isinstance(node, ast.stmt) or site.parent is not function:
        return
    for parameter in map(name, _first_used_in(node, function)):
        if site.kinds(parameter) & {"array", "collection"}:
            is_few = compare(call("len", parameter), ast.Lt, 2)
            refusal = ast.If(is_few, [ast.Raise(name("ValueError"))], [])
            yield [refusal, node]
            if isinstance(node, ast.If):
                yield [changed(node, body=[refusal, *node.body])]
                yield [changed(node, orelse=[refusal, *node.orelse])]


def _presence_tests(site: Site, statement: ast.stmt) -> Iterator[ast.expr]:
    """Conditions that the statement may need: that something is there, or is not there yet."""
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(_, ast.Compare() as mask):
                yield method(mask, "any")
            case ast.Name(_, ast.Load()) if site.kinds(node) == {"number"}:
                yield node
            case ast.Name(_, ast.Load()) if site.kinds(node) & {"array", "collection"}:
                yield from (call("len", node), method(node, "any"))
            case ast.Call(ast.Attribute(owner, "append"), [new]):
                yield compare(new, ast.NotIn, owner)


_WHICH_TYPE = "What type of number does this hold, and what does it need to hold?"
_WHAT_IS_SHARED = "Is this a copy, or the same object under another name?"
_WHICH_STEP = "Compare this with the task: is a step missing here?"
_WHICH_EDGE = "What happens here when something is empty, zero or missing?"
FAMILIES = (
    Family("dtype", 0, dtype, _WHICH_TYPE),
    Family("sharing", 0, sharing, _WHAT_IS_SHARED),
    Family("overflow", 0, overflow_guard, "What happens here when the values are very large?"),
    Family("zero guard", 1, zero_guard, _WHICH_EDGE),
    Family("missing refusal", 1, missing_refusal, "Which inputs does the task refuse?"),
    Family("copy", 1, partial(_on_results, _copied), _WHAT_IS_SHARED),
    Family("conversion", 1, partial(_on_results, _converted), _WHICH_TYPE),
    Family("missing call", 1, partial(_on_results, _transformed), _WHICH_STEP),
    Family("normalizing", 1, partial(_on_results, _normalized), _WHICH_STEP),
    Family("inner call", 3, partial(_on_parts, _transformed), _WHICH_STEP),
    Family("empty guard", 2, empty_guard, _WHICH_EDGE),
    Family("last step", 2, partial(_on_results, _finished), _WHICH_STEP),
)
