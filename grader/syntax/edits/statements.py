"""Edits of whole statements: what they do with a value, and when they run."""

import ast
from collections.abc import Iterator

from grader.syntax.edits.building import (
    assign,
    binary,
    call,
    called_name,
    changed,
    method,
    name,
    read,
)
from grader.syntax.edits.sites import LOOPS, Changes, Family, Site

_SIMPLE = ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return
_ASSIGNABLE = ast.Name, ast.Attribute, ast.Subscript


def _does_work(node: ast.AST) -> bool:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return isinstance(node, _SIMPLE) and not is_text


def update(site: Site) -> Iterator[list[ast.stmt]]:
    """`=` for `+=` and the reverse, and a change in place for a new value."""
    match site.node:
        case ast.AugAssign(target, op, value):
            yield [ast.Assign([target], value)]
            yield [ast.Assign([target], ast.BinOp(read(target), op, value))]
            if isinstance(target, ast.Subscript) and (numpy := site.evidence.numpy):
                yield [ast.Expr(call(f"{numpy}.add.at", target.value, target.slice, value))]
        case ast.Assign([target], value) if isinstance(target, _ASSIGNABLE):
            for operator in (ast.Add, ast.Sub, ast.Mult):
                yield [ast.Assign([target], binary(read(target), operator, value))]
            if site.kinds(target) & {"array", "collection"}:
                every = ast.Constant(...) if "array" in site.kinds(target) else ast.Slice()
                whole = ast.Subscript(read(target), every, ast.Store())
                yield [ast.Assign([whole], value)]
            if called_name(value) in ("sort", "reverse", "append", "extend", "shuffle"):
                yield [ast.Expr(value)]
        case ast.Expr(ast.Compare(target, [ast.Eq()], [value])) if isinstance(target, _ASSIGNABLE):
            yield [ast.Assign([changed(target, ctx=ast.Store())], value)]


def lost_result(site: Site) -> Iterator[list[ast.stmt]]:
    """A value that is dropped or printed, or a function that ends without returning."""
    node, function = site.node, site.function
    if not function or not isinstance(node, ast.stmt):
        return
    if isinstance(node, ast.Expr) and _does_work(node):
        yield [ast.Return(node.value)]
        used = dict.fromkeys(n.id for n in ast.walk(node) if isinstance(n, ast.Name))
        yield from ([assign(each, node.value)] for each in used if site.can_assign(each))
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, last])):
            yield [ast.Return(last)]
        case ast.Return(ast.Call(ast.Attribute(owner, "sort" | "reverse" | "append")) as value):
            yield [ast.Expr(value), ast.Return(owner)]
        case ast.Return(None):
            for variable in site.variables:
                yield [ast.Return(name(variable))]
        case ast.Return():
            pass
        case _ if node is function.body[-1]:
            answers = [*map(name, site.variables), *map(ast.Constant, (True, False, 0, -1))]
            answers += [call("len", each) for each in site.in_scope("collection")]
            yield from ([node, ast.Return(each)] for each in answers)


def removal(site: Site) -> Iterator[list[ast.stmt]]:
    node = site.node
    is_jump = isinstance(node, ast.Raise | ast.Break | ast.Continue)
    if site.function and (is_jump or (_does_work(node) and not isinstance(node, ast.Return))):
        yield [ast.Pass()]


def control(site: Site) -> Iterator[list[ast.stmt]]:
    """`break` for `continue`, `while` for `if`, and the reverse; a branch without its test."""
    match node := site.node:
        case ast.Break():
            yield [ast.Continue()]
        case ast.Continue():
            yield [ast.Break()]
        case ast.If(test, body, orelse):
            yield from (body, orelse or [ast.Pass()])
            if orelse:
                yield [ast.If(test, body, []), *orelse]
            elif site.function:
                yield [ast.While(test, body, [])]
            if isinstance(site.parent, LOOPS) and site.field == "body":
                yield [ast.If(test, [*body, ast.Break()], orelse)]
        case ast.While(test, body) if not _jumps(node):
            yield [ast.If(test, body, [])]
        case ast.Raise() | ast.Return(None | ast.Constant()):
            yield [ast.Raise(name("ValueError"))]


def _jumps(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Break | ast.Continue) for each in ast.walk(node))


def indentation(site: Site) -> Iterator[Changes]:
    """The statement that moves comes first, since its line is the one to name."""
    node, parent = site.node, site.parent
    if not isinstance(node, ast.stmt) or not site.function or _jumps(node):
        return
    block, position = site.block, site.block.index(node)
    if isinstance(parent, ast.For | ast.While | ast.If):
        rest = [each for each in block if each is not node] or [ast.Pass()]
        without = changed(parent, **{site.field: rest})
        if position == len(block) - 1:
            yield {node: [node], parent: [without, node]}
        if _does_work(node) and position < 3:
            yield {node: [node], parent: [node, without]}
    if position and isinstance(before := block[position - 1], ast.For | ast.While | ast.If):
        yield {node: [ast.Pass()], before: [changed(before, body=[*before.body, node])]}
    for after in block[position + 1 : position + 4] if _does_work(node) else ():
        if isinstance(after, LOOPS):
            yield {node: [node], after: [changed(after, body=[node, *after.body])]}


def early_return(site: Site) -> Iterator[Changes]:
    """A search that gives up on the first item that does not match."""
    match site.parent, site.field:
        case ast.If(), "orelse" if isinstance(site.node, ast.Return) and site.function:
            last = site.function.body[-1]
            if isinstance(last, LOOPS):
                emptied = changed(site.parent, orelse=[])
                body = [emptied if each is site.parent else each for each in last.body]
                yield {site.node: [site.node], last: [changed(last, body=body), site.node]}


def order(site: Site) -> Iterator[Changes]:
    node = site.node
    if not isinstance(node, ast.stmt) or not site.function or not _does_work(node):
        return
    block, position = site.block, site.block.index(node)
    for later in block[position + 1 : position + 5]:
        yield {node: [ast.Pass()], later: [later, node]}
    for earlier in block[max(position - 4, 0) : max(position - 1, 0)]:
        yield {node: [ast.Pass()], earlier: [node, earlier]}
    match block[position : position + 2]:
        case [ast.Assign([first], one), ast.Assign([second], other) as following]:
            targets, values = ast.Tuple([first, second], ast.Store()), [one, other]
            together = ast.Assign([targets], ast.Tuple(values, ast.Load()))
            yield {node: [together], following: [ast.Pass()]}


def stale_value(site: Site) -> Iterator[Changes]:
    """What a loop works out may be wanted once more after it, and what it tests must move on."""
    node, parent = site.node, site.parent
    if isinstance(node, ast.stmt) and isinstance(parent, LOOPS):
        block, position = site.block, site.block.index(node)
        if position < len(block) - 1 and not any(map(_jumps, block[: position + 1])):
            yield {node: [node], parent: [parent, *block[: position + 1]]}
    if isinstance(node, ast.While):
        for each in ast.walk(node.test):
            if isinstance(each, ast.Name) and site.can_assign(each.id):
                for op in (ast.Add, ast.Sub):
                    step = assign(each.id, binary(name(each.id), op, 1))
                    yield {node: [changed(node, body=[*node.body, step])]}


def shared_default(site: Site) -> Iterator[Changes]:
    if site.field == "defaults" and isinstance(site.node, ast.List | ast.Dict) and site.function:
        arguments, first = site.function.args, site.function.body[0]
        position = arguments.defaults.index(site.node) - len(arguments.defaults)
        parameter = [*arguments.posonlyargs, *arguments.args][position].arg
        fresh = assign(parameter, method(name(parameter), "copy"))
        yield {site.node: site.node, first: [fresh, first]}


_WHEN = "When should this run: before, inside or after the lines around it?"
FAMILIES = (
    Family("lost result", 0, lost_result, "Where does the result of this go?"),
    Family("update", 0, update, "Should this replace the old value, build on it, or change it?"),
    Family("early return", 0, early_return, _WHEN),
    Family("shared default", 0, shared_default, "How often is this default value created?"),
    Family("indentation", 0, indentation, _WHEN),
    Family("removal", 0, removal, "Does the task ask for this step?"),
    Family("control", 1, control, "Which lines should run after this, and how often?"),
    Family("statement order", 1, order, _WHEN),
    Family("stale value", 1, stale_value, "Is this value up to date wherever it is used?"),
)
