"""The places in a program that can be edited, and what a family of edits is."""

import ast
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from grader.syntax.dependencies import bound, names_in
from grader.syntax.edits.building import has_operator, name, number_in

Kind = Literal["array", "number", "collection", "other"]
Replacement = ast.expr | list[ast.stmt]  # for a site's own node
Changes = dict[ast.AST, Replacement]  # for that node and others at once
LOOPS = ast.For, ast.While
_NOT_CODE = "annotation", "returns", "decorator_list", "pattern", "bases", "type", "msg", "cause"


class Evidence(NamedTuple):
    """What a run showed of one file or cell."""

    lines: Container[int]  # that ran
    kinds: Mapping[str, set[Kind]]  # of each variable, and of each attribute such as `self.mean`
    defined: Container[str]  # the global and built-in names
    modules: Container[str]  # those of them that are modules
    constants: list[str]  # those of them that hold data
    functions: list[str]  # those of them that the program defines
    numpy: str  # what the program calls NumPy, if it uses it


class Site(NamedTuple):
    """A statement or an expression that could be replaced, with what is known around it."""

    node: ast.AST
    parent: ast.AST
    field: str  # of the parent, by `ast`'s name: "args" for an argument, "slice" for an index
    statement: ast.stmt
    function: ast.FunctionDef | None
    variables: list[str]  # in scope
    evidence: Evidence
    top: ast.stmt  # the top-level statement that holds it

    @property
    def line(self) -> int:
        node = self.node.func if isinstance(self.node, ast.Call) else self.node
        if isinstance(node, ast.Attribute) and node.end_lineno:  # in a chain of methods
            return node.end_lineno
        return getattr(node, "lineno", self.statement.lineno)

    @property
    def value(self) -> ast.expr | None:
        """The node, if it is worked out from data: no literal, function, module or slice."""
        node, parent = self.node, self.parent
        is_data = isinstance(
            node, ast.Name | ast.Attribute | ast.Call | ast.BinOp | ast.Subscript | ast.ListComp
        ) or (isinstance(node, ast.UnaryOp) and number_in(node) is None)
        if not is_data or self.field == "func" or isinstance(parent, ast.Expr):
            return None
        assert isinstance(node, ast.expr)
        return None if self.is_library(node) or self.kinds(node) == {"other"} else node

    @property
    def is_result(self) -> bool:
        """Whether it is all that a statement assigns or returns, or a part of such a tuple."""
        whole = getattr(self.statement, "value", None)
        if isinstance(self.statement, ast.Expr):
            return self.parent is whole and self.field == "args"
        return self.node is whole or (self.parent is whole and isinstance(whole, ast.Tuple))

    @property
    def is_divisor(self) -> bool:
        return self.field == "right" and has_operator(self.parent, ast.Div)

    @property
    def block(self) -> list[ast.stmt]:
        """For a site that is a statement: itself and its siblings."""
        block: list[ast.stmt] = getattr(self.parent, self.field)
        return block

    def can_assign(self, variable: str) -> bool:
        """Assigning to an outer variable would make it a local one, under every edit at once."""
        return "." in variable or (self.function is not None and variable in _locals(self.function))

    def is_library(self, node: ast.AST) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and node.id in self.evidence.modules

    def operand_of(self, node: ast.Call) -> ast.expr | None:
        """`x`, for each of `sum(x)`, `np.sum(x)` and `x.sum()`."""
        if isinstance(node.func, ast.Attribute) and not self.is_library(node.func):
            return node.func.value
        return next((each for each in node.args[:1] if not isinstance(each, ast.Starred)), None)

    @property
    def text_keys(self) -> list[str]:
        """The strings in its function that could be keys of a record."""
        nodes = ast.walk(self.function) if self.function else ()
        texts = (node.value for node in nodes if isinstance(node, ast.Constant))
        return list(dict.fromkeys(t for t in texts if isinstance(t, str) and t.isidentifier()))

    def kinds(self, node: ast.AST) -> set[Kind]:
        """Empty if they are not known."""
        match node:
            case ast.Constant(int() | float()) | ast.Call(ast.Name("len" | "int" | "float")):
                return {"number"}
            case ast.Subscript(ast.Attribute(_, "shape"), ast.Constant() | ast.UnaryOp()):
                return {"number"}
            case ast.List() | ast.ListComp() | ast.Call(ast.Name("range" | "enumerate" | "zip")):
                return {"collection"}
            case ast.Attribute(_, "shape") | ast.Call(ast.Attribute(_, "tolist")):
                return {"collection"}
            case ast.UnaryOp(_, operand):
                return self.kinds(operand)
            case ast.BinOp(left, _, right) if self.kinds(left) == {"number"}:
                return self.kinds(right)
        return self.evidence.kinds.get(variable_name(node), set())

    @property
    def quantity(self) -> ast.expr | None:
        """The value, if arithmetic on it would make sense. A parameter that is stored has none."""
        match self.statement:
            case ast.Assign([ast.Attribute() | ast.Tuple([ast.Attribute(), *_])]) if self.is_result:
                if isinstance(self.node, ast.Name) and self.function_name == "__init__":
                    return None
        is_position = self.field == "slice" or self.kinds(self.node) == {"collection"}
        is_owner = (  # as `x` is, in `x[0]` and `x.T`
            self.field == "value"
            and isinstance(self.parent, ast.Subscript | ast.Attribute)
            and isinstance(self.node, ast.Name | ast.Attribute)
        )
        return None if is_position or is_owner else self.value

    @property
    def function_name(self) -> str:
        return self.function.name if self.function else ""

    def may_be(self, kind: Kind) -> bool:
        """If no variable held an array, a value can be one only where NumPy is in use."""
        if kind == "array" and not any(kind in each for each in self.evidence.kinds.values()):
            return bool(self.evidence.numpy)
        return kind in (self.kinds(self.node) or {kind})

    def in_scope(self, *kinds: Kind) -> list[ast.expr]:
        """The variables that have held a value of one of these kinds."""
        known = self.evidence.kinds
        return [name(each) for each in self.variables if known.get(each, set()) & set(kinds)]

    def unused(self, *kinds: Kind) -> list[ast.expr]:
        """Its function's variables of these kinds that are never read."""
        if not self.function or not (unread := _unread(self.function)):
            return []
        return [each for each in self.in_scope(*kinds) if variable_name(each) in unread]


class Family(NamedTuple):
    name: str
    tier: int  # from 0, for the likeliest edits, which are tried first
    propose: Callable[[Site], Iterable[Replacement | Changes]]
    question: str  # all that a learner is told of the edit


def variable_name(node: ast.AST) -> str:
    """Such as `x` or `self.mean`. Empty if the node is no variable."""
    match node:
        case ast.Name(variable):
            return variable
        case ast.Attribute(ast.Name(owner), member):
            return f"{owner}.{member}"
    return ""


def sites_in(statement: ast.stmt, evidence: Evidence) -> Iterator[Site]:
    """Those of a top-level statement that ran, in the order in which they are written."""
    root = Site(
        node=statement,
        parent=ast.Module([statement], []),
        field="body",
        statement=statement,
        function=None,
        variables=evidence.constants,
        evidence=evidence,
        top=statement,
    )
    return _sites(root)


def _sites(site: Site) -> Iterator[Site]:
    node = site.node
    if isinstance(node, ast.stmt):
        if not _has_run(node, site.evidence.lines):
            return
        site = site._replace(statement=node)
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    if isinstance(node, ast.stmt | ast.expr) and not (is_stored or isinstance(node, ast.Starred)):
        yield site
    if isinstance(node, ast.JoinedStr | ast.Raise):
        return
    if isinstance(node, ast.FunctionDef):
        variables = [*_variables(node, site.evidence), *site.variables]
        site = site._replace(function=node, variables=list(dict.fromkeys(variables)))
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and child._fields and field not in _NOT_CODE:
                yield from _sites(site._replace(node=child, parent=node, field=field))


def _has_run(statement: ast.stmt, lines: Container[int]) -> bool:
    last = statement.end_lineno or statement.lineno
    return any(line in lines for line in range(statement.lineno, last + 1))


@cache
def _locals(function: ast.FunctionDef) -> set[str]:
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    return parameters.union(*map(bound, function.body))


@cache
def _unread(function: ast.FunctionDef) -> set[str]:
    names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
    return _locals(function) - {"_", "self", *(n.id for n in names if isinstance(n.ctx, ast.Load))}


def _variables(function: ast.FunctionDef, evidence: Evidence) -> list[str]:
    found = []
    for node in ast.walk(function):
        match node:
            case ast.arg(variable) | ast.Name(variable, ast.Store()):
                found.append(variable)
    owners = {*found, *names_in(function)}
    return found + [each for each in evidence.kinds if each.rpartition(".")[0] in owners]
