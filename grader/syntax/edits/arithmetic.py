"""Edits of a formula or a condition."""

import ast
from collections.abc import Iterator

from grader.syntax.edits.building import (
    attribute,
    binary,
    call,
    called_name,
    changed,
    has_operator,
    item,
    number_in,
    replaced,
)
from grader.syntax.edits.sites import Family, Replacement, Site, variable_name

# What may have been meant for each. The commonest slips come first, and have families of their own.
_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add, ast.Div, ast.Mult),
    ast.Mult: (ast.Div, ast.Add, ast.MatMult, ast.Pow, ast.Sub),
    ast.Div: (ast.Mult, ast.FloorDiv, ast.Sub, ast.Mod),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.MatMult: (ast.Mult,),
    ast.BitXor: (ast.Pow,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_COMPARISONS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt, ast.GtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.LtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Lt, ast.Eq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE, ast.Lt, ast.Gt),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.Is: (ast.IsNot, ast.Eq),
    ast.IsNot: (ast.Is, ast.NotEq),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_TEXTS = {"left": "right", "right": "left", "inf": "-inf", "-inf": "inf", "": " ", " ": ""}
_TEXTS |= {"F": "C", "edge": "constant", "reflect": "constant", "same": "valid", "full": "valid"}
_INFINITY = float("inf")


def _with_operators(node: ast.AST, which: slice) -> Iterator[Replacement]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        for other in _OPERATORS.get(type(node.op), ())[which]:
            new = changed(node, op=other())
            yield [new] if isinstance(new, ast.stmt) else new


def inverse_operator(site: Site) -> Iterator[Replacement]:
    return _with_operators(site.node, slice(1))


def other_operator(site: Site) -> Iterator[Replacement]:
    yield from _with_operators(site.node, slice(1, None))
    match site.node:
        case ast.BinOp(left, ast.Mult() | ast.MatMult(), right) if site.evidence.numpy:
            yield call(f"{site.evidence.numpy}.outer", left, right)
        case ast.BoolOp(op, [left, right]) if site.evidence.numpy:
            yield binary(left, ast.BitAnd if isinstance(op, ast.And) else ast.BitOr, right)
        case ast.BinOp(left, ast.FloorDiv(), right):  # rounded up
            yield binary(0, ast.Sub, binary(binary(0, ast.Sub, left), ast.FloorDiv, right))


def _with_comparisons(node: ast.AST, which: slice) -> Iterator[ast.expr]:
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for other in _COMPARISONS[type(operator)][which]:
                yield changed(node, ops=replaced(node.ops, index, other()))


def near_comparison(site: Site) -> Iterator[ast.expr]:
    return _with_comparisons(site.node, slice(2))


def other_comparison(site: Site) -> Iterator[ast.expr]:
    yield from _with_comparisons(site.node, slice(2, None))
    is_test = site.field in ("test", "ifs") or isinstance(site.parent, ast.BoolOp)
    if is_test and isinstance(node := site.node, ast.expr):
        yield ast.UnaryOp(ast.Not(), node)
        tested = node.operand if isinstance(node, ast.UnaryOp) else node
        if isinstance(tested, ast.Name | ast.Attribute):  # zero is not the same as missing
            for operator in (ast.Is(), ast.IsNot()):
                yield ast.Compare(tested, [operator], [ast.Constant(None)])


def _literal(site: Site) -> float | None:
    """The 1 of `-1` is not one: that is edited as a whole."""
    is_negated = number_in(site.parent) is not None
    return None if is_negated else number_in(site.node)


def near_constant(site: Site) -> Iterator[ast.expr]:
    if (value := _literal(site)) is not None:
        yield from (ast.Constant(value + 1), ast.Constant(value - 1))
    elif isinstance(site.node, ast.Constant) and isinstance(site.node.value, bool):
        yield ast.Constant(not site.node.value)


def other_constant(site: Site) -> Iterator[ast.expr]:
    node = site.node
    if (value := _literal(site)) is not None:
        others: list[float | None] = [0, 1, 2, -1, -value, value * 2, value / 2, 0.5]
        if site.is_result or site.field == "args" or isinstance(site.parent, ast.keyword):
            others += [_INFINITY, -_INFINITY, None]
        if isinstance(value, float) or abs(value) >= 10:
            others += [value * 10, value / 10, 1 - value, 1e-5, 1e-8, 1e-12]
        if called_name(site.parent) in ("round", "around"):
            others += [3, 4, 6]
        fresh = (each for each in others if each not in (value, value + 1, value - 1))
        yield from map(ast.Constant, dict.fromkeys(fresh))
    elif isinstance(node, ast.Constant) and node.value in _TEXTS:
        yield ast.Constant(_TEXTS[str(node.value)])
    elif isinstance(node, ast.Constant) and node.value is None and site.is_result:
        yield from map(ast.Constant, (0, -1, False))
    elif isinstance(node, ast.Attribute) and node.attr in ("inf", "nan"):
        yield from map(ast.Constant, (0, -_INFINITY))


def dropped_term(site: Site) -> Iterator[ast.expr]:
    match site.node:
        case ast.BinOp(left, _, right):
            yield from (each for each in (left, right) if number_in(each) is None)
        case ast.BoolOp(op, values):
            for index in range(len(values)):
                rest = replaced(values, index)
                yield rest[0] if len(rest) == 1 else ast.BoolOp(op, rest)
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.ListComp(_, [loop]) | ast.GeneratorExp(_, [loop]) if loop.ifs:
            yield changed(site.node, generators=[changed(loop, ifs=[])])


def parentheses(site: Site) -> Iterator[ast.expr]:
    """`a + (b * c)` for `(a + b) * c`, `f(a) + b` for `f(a + b)`, `g(f(x))` for `f(g(x))`."""
    node = site.node
    if isinstance(node, ast.BinOp):
        left, op, right = node.left, node.op, node.right
        if isinstance(left, ast.BinOp):
            yield ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right))
        if isinstance(right, ast.BinOp):
            yield ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right)
        if isinstance(left, ast.UnaryOp):
            yield ast.UnaryOp(left.op, ast.BinOp(left.operand, op, right))
        if isinstance(left, ast.Call) and left.args:
            yield changed(left, args=replaced(left.args, 0, ast.BinOp(left.args[0], op, right)))
    match node:
        case ast.Call(_, [ast.BinOp(left, op, right), *rest]):
            yield ast.BinOp(changed(node, args=[left, *rest]), op, right)
            yield ast.BinOp(left, op, changed(node, args=[right, *rest]))
        case ast.Call(_, [ast.Call(_, [innermost, *others]) as inner, *rest]):
            yield changed(inner, args=[changed(node, args=[innermost, *rest]), *others])
        case ast.UnaryOp(sign, ast.BinOp(left, op, right)):
            yield ast.BinOp(ast.UnaryOp(sign, left), op, right)


def reach_of_factor(site: Site) -> Iterator[ast.expr]:
    """`(a + b) / n` for `a / n + b`, and the reverse."""
    match site.node:
        case ast.BinOp(
            ast.BinOp(a, ast.Add() | ast.Sub() as plus, b), ast.Mult() | ast.Div() as by, n
        ):
            yield ast.BinOp(ast.BinOp(a, by, n), plus, b)
        case ast.BinOp(
            ast.BinOp(a, ast.Mult() | ast.Div() as by, n), ast.Add() | ast.Sub() as plus, b
        ):
            yield ast.BinOp(ast.BinOp(a, plus, b), by, n)
        case ast.BinOp(n, ast.Mult(), ast.BinOp(a, ast.Add() | ast.Sub() as plus, b)):
            yield ast.BinOp(a, plus, binary(n, ast.Mult, b))


def off_by_one(site: Site) -> Iterator[ast.expr]:
    is_bound = called_name(site.parent) in ("range", "arange") or isinstance(site.parent, ast.Slice)
    is_count = called_name(site.node) == "len" or site.kinds(site.node) == {"number"}
    is_index = site.field == "slice" or isinstance(site.parent, ast.Compare)
    is_worked_out = site.is_result and site.function_name != "__init__"
    is_in_division = site.is_divisor or has_operator(site.node, ast.FloorDiv)
    is_likely = is_bound or is_in_division or (is_count and (is_index or is_worked_out))
    if (value := site.value) and is_likely:
        yield from (binary(value, ast.Add, 1), binary(value, ast.Sub, 1))


def sign(site: Site) -> Iterator[ast.expr]:
    if (value := site.quantity) and (site.is_result or site.field == "args"):
        yield ast.UnaryOp(ast.USub(), value)
        yield binary(1, ast.Sub, value)


def _sizes(site: Site) -> Iterator[ast.expr]:
    yield from site.in_scope("number")
    yield from (call("len", each) for each in site.in_scope("array", "collection")[:3])
    for each in site.in_scope("array")[:1]:
        yield from (item(attribute(each, "shape"), -1), attribute(each, "size"))


def _is_term(site: Site) -> bool:
    """A factor does the same anywhere in a product, so only a whole product is given one."""
    is_in_sum = has_operator(site.parent, ast.Add, ast.Sub)
    return site.is_result or is_in_sum or site.field == "elt"


def missing_factor(site: Site) -> Iterator[ast.expr]:
    if (value := site.quantity) and _is_term(site):
        yield from (binary(value, ast.Mult, 2), binary(value, ast.Div, 2))
        if not isinstance(site.statement, ast.AugAssign):  # a total is divided once it is whole
            yield from (binary(value, ast.Div, size) for size in _sizes(site))
        yield from (binary(value, ast.Mult, number) for number in site.in_scope("number"))


def missing_power(site: Site) -> Iterator[ast.expr]:
    if (value := site.quantity) and (_is_term(site) or site.field in ("left", "right", "args")):
        yield from (binary(value, ast.Pow, 2), binary(value, ast.Pow, 0.5), call("abs", value))
        if site.is_result:
            yield binary(1, ast.Div, value)


def missing_offset(site: Site) -> Iterator[ast.expr]:
    is_place = site.is_result or site.is_divisor or site.field in ("args", "lower", "upper")
    if (value := site.quantity) and is_place:
        yield from (binary(value, op, 1) for op in (ast.Add, ast.Sub))
        for number in site.in_scope("number"):
            yield from (binary(value, op, number) for op in (ast.Add, ast.Sub))


def inner_factor(site: Site) -> Iterator[ast.expr]:
    """Where `missing_factor` does not go: in an argument, a bound, or a term of a total."""
    if not (value := site.quantity):
        return
    numbers = site.in_scope("number")
    if site.field in ("args", "lower", "upper") and not site.is_result:
        yield from (binary(value, op, n) for n in (2, *numbers) for op in (ast.Mult, ast.Div))
    if _is_term(site) and isinstance(site.statement, ast.AugAssign):
        yield from (binary(value, ast.Div, size) for size in _sizes(site))
    if _is_term(site):
        yield from (binary(value, op, 4) for op in (ast.Mult, ast.Div))  # a 2 that was squared
        yield from (binary(value, ast.Mult, binary(1, ast.Sub, number)) for number in numbers)


def coefficient(site: Site) -> Iterator[ast.expr]:
    """`1 - beta` for `beta`, and `1 - beta**t` for `1 - beta`."""
    value = site.quantity
    if value and variable_name(value) and site.kinds(value) == {"number"}:
        if isinstance(site.parent, ast.BinOp | ast.Compare):
            yield binary(1, ast.Sub, value)
        if site.field == "right" and has_operator(site.parent, ast.Sub):
            yield from (binary(value, ast.Pow, number) for number in site.in_scope("number"))


def missing_term(site: Site) -> Iterator[ast.expr]:
    if not (value := site.quantity) or not site.is_result:
        return
    numbers = site.in_scope("number")
    for other in site.in_scope("array"):
        yield from (binary(value, op, other) for op in (ast.Sub, ast.Add, ast.Mult, ast.Div))
    for size in _sizes(site):
        yield binary(value, ast.Div, binary(size, ast.Pow, 0.5))
    yield from (binary(value, ast.Div, binary(1, ast.Sub, number)) for number in numbers)
    yield binary(value, ast.Mult, 100)


def missing_product(site: Site) -> Iterator[ast.expr]:
    """`w - rate * gradient` for `w`, and `i % n` for `i`."""
    if (value := site.quantity) and site.is_result:
        for number in site.in_scope("number")[:4]:
            yield binary(value, ast.Mod, number)
            for other in site.in_scope("array")[:4]:
                product = binary(number, ast.Mult, other)
                yield from (binary(value, op, product) for op in (ast.Add, ast.Sub))


def unused_value(site: Site) -> Iterator[ast.expr]:
    """What a function is given or works out, and never reads, is likely to belong somewhere."""
    if not (value := site.quantity) or not _is_term(site):
        return
    for unused in site.unused("number", "array"):
        forms = [unused]
        if site.kinds(unused) == {"array"} and (numpy := site.evidence.numpy):
            forms += [item(unused, ..., None)]
            yield from (binary(value, ast.Add, call(f"{numpy}.log", each)) for each in forms)
        for operator in (ast.Add, ast.Sub, ast.Mult, ast.Div):
            yield from (binary(value, operator, each) for each in forms)


def fixed_value(site: Site) -> Iterator[ast.expr]:
    """A literal where a variable was meant, and the reverse."""
    if _literal(site) is not None:
        yield from site.in_scope("number")
        for each in site.in_scope("array", "collection")[:3]:
            yield from (call("len", each), item(each, 0))
    elif site.kinds(site.node) == {"number"} and variable_name(site.node) and site.quantity:
        yield from map(ast.Constant, (0, 1))


_WHICH_OPERATOR = "Is each operator here the one that you mean?"
_WHICH_CONDITION = "When should this condition hold? Think of the case at its very edge."
_WHICH_CONSTANT = "Is each constant here right?"
_WHAT_IS_MISSING = "Compare this with the formula: is a term or a factor missing?"
FAMILIES = (
    Family("inverse operator", 0, inverse_operator, _WHICH_OPERATOR),
    Family("near comparison", 0, near_comparison, _WHICH_CONDITION),
    Family("near constant", 0, near_constant, _WHICH_CONSTANT),
    Family("dropped term", 0, dropped_term, "Does every term and sign here belong?"),
    Family("parentheses", 0, parentheses, "In what order is this worked out?"),
    Family("reach", 0, reach_of_factor, "Which terms should this factor apply to?"),
    Family("operator", 0, other_operator, _WHICH_OPERATOR),
    Family("comparison", 0, other_comparison, _WHICH_CONDITION),
    Family("off by one", 0, off_by_one, "Count it on a small example: is it off by one?"),
    Family("constant", 0, other_constant, _WHICH_CONSTANT),
    Family("unused value", 1, unused_value, "Is each input used where the task needs it?"),
    Family("sign", 1, sign, "Does this have the right sign or direction?"),
    Family("missing factor", 1, missing_factor, _WHAT_IS_MISSING),
    Family("fixed value", 2, fixed_value, "Should this be fixed, or depend on the input?"),
    Family("missing power", 1, missing_power, "Is a power, a root or an absolute value missing?"),
    Family("coefficient", 1, coefficient, _WHAT_IS_MISSING),
    Family("missing offset", 2, missing_offset, _WHAT_IS_MISSING),
    Family("missing term", 3, missing_term, _WHAT_IS_MISSING),
    Family("inner factor", 3, inner_factor, _WHAT_IS_MISSING),
    Family("missing product", 2, missing_product, _WHAT_IS_MISSING),
)
