"""Which of a module's top-level statements a name depends on."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable

_ANY = "*"  # stands for whatever `from module import *` brings
_SETTING = r"set\w+|\w*seed|filterwarnings|simplefilter"
_RUN_LATER = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.GeneratorExp


def needed_for(
    statements: list[ast.stmt],
    names: Iterable[str],
    with_calls: bool = True,
    with_side_effects: bool = False,
) -> list[ast.stmt]:
    """All that it takes to give these names their values.

    `with_calls` includes a call, such as `configure()`, that may change one of them.
    `with_side_effects` includes a definition that may add itself to one, as `@register` does, and
    a library's settings, such as `sys.setrecursionlimit(5000)`.
    """
    wanted = set(names)
    effects = _Effects(statements, wanted, with_calls, with_side_effects)
    return supporting(statements, wanted | {_ANY}, effects.of)


def supporting(
    statements: list[ast.stmt], names: Iterable[str], defines: Callable[[ast.stmt], set[str]]
) -> list[ast.stmt]:
    """The statements that define these names, and those that they need in turn."""
    definers: dict[str, list[int]] = defaultdict(list)  # by position
    for position, node in enumerate(statements):
        for name in defines(node):
            definers[name].append(position)
    binds = [bound(node) for node in statements]
    kept: set[int] = set()
    pending = [(name, len(statements)) for name in names]  # each with where it is read
    while pending:
        name, read_at = pending.pop()
        # To bind the name again comes too late for this reader, but a change in place may not.
        due = {each for each in definers[name] if each <= read_at or name not in binds[each]}
        definers[name] = [each for each in definers[name] if each not in due]
        for position in due - kept:
            node = statements[position]
            read_at = len(statements) if _holds_a_function(node) else position
            pending += [(each, read_at) for each in globals_read(node)]
        kept |= due
    return [statements[position] for position in sorted(kept)]


def _holds_a_function(statement: ast.stmt) -> bool:
    return any(isinstance(node, _RUN_LATER) for node in ast.walk(statement))


def bound(node: ast.AST) -> set[str]:
    """The names that a statement binds in its own scope, in any of its branches."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Import(aliases) | ast.ImportFrom(names=aliases):
            return {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
        case ast.Name(name, ast.Store()):
            return {name}
        case ast.comprehension() | ast.Lambda():
            return set()
    return set().union(*map(bound, ast.iter_child_nodes(node)))


def names_in(*nodes: ast.AST | None) -> set[str]:
    found = (inner for node in nodes if node for inner in ast.walk(node))
    return {node.id for node in found if isinstance(node, ast.Name)}


def imported_modules(tree: ast.AST) -> list[str]:
    """Each module that an absolute import in this code may name, in full."""
    modules = []
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases):
                modules += [alias.name for alias in aliases]
            case ast.ImportFrom(str(module), aliases, 0):
                modules += [module, *(f"{module}.{alias.name}" for alias in aliases)]
    return modules


def globals_read(node: ast.stmt) -> set[str]:
    """The names that a statement reads from its module, and not from a scope of its own."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return set()
    from symtable import symtable

    try:
        scopes = [symtable(ast.unparse(node), "", "exec")]
    except SyntaxError:  # it parses, but will never run
        return set()
    for scope in scopes:  # it grows, until it holds the scopes at every depth
        scopes += scope.get_children()
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    read = {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
    return read - names_in(node.target) if isinstance(node, ast.For) else read


class _Effects:
    """The names that a statement binds or may change, as a loop that fills a table does."""

    def __init__(
        self,
        statements: list[ast.stmt],
        graded: set[str],
        with_calls: bool,
        with_side_effects: bool,
    ) -> None:
        assignments = (node for node in statements if isinstance(node, ast.Assign | ast.AnnAssign))
        self.variables: set[str] = set().union(*map(bound, assignments))
        self.classes = {node.name for node in statements if isinstance(node, ast.ClassDef)}
        self.functions = {n.name: n for n in statements if isinstance(n, ast.FunctionDef)}
        self.graded, self.with_calls, self.with_side_effects = graded, with_calls, with_side_effects

    def of(self, statement: ast.stmt) -> set[str]:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            decorators = statement.decorator_list if self.with_side_effects else []
            return {statement.name}.union(*map(self.changed_by_decorator, decorators))
        if self.with_side_effects and self.is_a_setting(statement):
            return {_ANY}
        changed = bound(statement) | self.changed_in_place(statement)
        return changed | self.changed_by_calls(statement) if self.with_calls else changed

    def is_a_setting(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(owner, name))):
                is_a_modules = self.variables.isdisjoint(_base_name(owner))
                return is_a_modules and re.fullmatch(_SETTING, name) is not None
        return False

    def changed_by_decorator(self, decorator: ast.expr) -> set[str]:
        passed = names_in(decorator) & (self.variables | self.classes)
        return passed | self.changed_by_calls(decorator)

    def changed_in_place(self, code: ast.AST) -> set[str]:
        changed: set[str] = set()
        for node in ast.walk(code):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(owner))):
                    changed |= _base_name(owner) & self.variables
                case ast.Subscript(owner, ctx=ast.Store()) | ast.Attribute(owner, ctx=ast.Store()):
                    changed |= _base_name(owner)
                case ast.Call(ast.Name("setattr"), [owner, *_]):
                    changed |= _base_name(owner)
                case ast.Global(names):
                    changed.update(names)
        return changed

    def changed_by_calls(self, statement: ast.AST) -> set[str]:
        reached = list(names_in(statement) & self.functions.keys())
        for name in reached:  # it grows, until it holds all that they call in turn
            reached += (names_in(self.functions[name]) & self.functions.keys()) - set(reached)
        if not reached or self.graded.intersection(reached):  # that only tries the function out
            return set()
        passed = names_in(statement) & self.variables if isinstance(statement, ast.Expr) else set()
        return passed.union(*(self.changed_in_place(self.functions[name]) for name in reached))


def _base_name(node: ast.expr) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
