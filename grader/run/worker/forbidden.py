"""Notices what a policy forbids. It catches slips, not cheats.

The program's own code is rewritten to hand over each value that may be a forbidden function. The
libraries stay as they are, so they, the scripts and the given files can use anything.
"""

import ast
import importlib
import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any, TypeVar

from grader.model.outcome import Frame
from grader.run.worker.source import OwnCode

LOOPS = "loops"
_WATCH, _NOTICE = "__watch__", "__notice__"
# One function under two names, though not one object.
_TWINS = {"numpy.max": "amax", "numpy.min": "amin", "numpy.round": "around"}
_TWINS |= {f"numpy.{twin}": name.removeprefix("numpy.") for name, twin in _TWINS.items()}
_TORCH_HOMES = "torch", "torch.nn.functional", "torch.special"
_Node = TypeVar("_Node", bound=ast.AST)


class Unfireable(Exception):
    """The policy forbids a name that no code could call."""


class Forbidden:
    code: OwnCode

    def __init__(self, names: Iterable[str], libraries: Iterable[str]) -> None:
        """`libraries` are those that this worker has. A name in any other cannot come up."""
        self.names = list(names)
        self.functions: dict[int, tuple[object, str]] = {}  # by id, since few can be hashed
        self.methods: dict[str, tuple[str, str]] = {}  # to the owner's module and the full name
        self.bound: dict[tuple[int, str], str] = {}  # a method of one object: numpy.add.reduce
        self.modules: list[str] = []
        self.spellings = {"getattr"}
        self.used: tuple[str, Frame | None] | None = None
        for name in self.names:
            top, dot, _ = name.partition(".")
            if top in libraries or top in sys.stdlib_module_names:
                self.add(name)
            elif hasattr(sys.modules["builtins"], top) and (dot or name != LOOPS):
                self.add(f"builtins.{name}")

    def add(self, full_name: str) -> None:
        name = full_name.removeprefix("builtins.")
        *owners, target = _resolve(full_name)
        if isinstance(target, ModuleType):
            self.modules.append(name)
            self.functions.update({id(each): (each, name) for each in _members(target)})
            return
        if not callable(target):
            raise Unfireable(f"'forbid' names {name}, which is not a function")
        owner, last = owners[-1], name.rpartition(".")[2]
        if not isinstance(owner, (type, ModuleType)):  # each lookup makes a new bound method
            self.bound[id(owner), last] = name
            self.spellings.add(last)
            return
        twin = getattr(owner, _TWINS.get(name, last))
        for function in (target, twin):
            self.functions[id(function)] = function, name
            for holder in owners:
                self.spellings.update(key for key, each in vars(holder).items() if each is function)
        self.spellings.add(last)
        if owner.__name__ in _TORCH_HOMES and not isinstance(target, type):
            self.add_torch_twins(last, name)
        elif isinstance(owner, type) or name == full_name:  # numpy.mean is also x.mean
            module = owner.__module__ if isinstance(owner, type) else owner.__name__
            self.methods[last] = self.methods[_TWINS.get(name, last)] = module, name

    def add_torch_twins(self, last: str, name: str) -> None:
        """torch.softmax is also F.softmax, x.softmax and nn.Softmax, each another object."""
        homes = [vars(sys.modules[home]) for home in _TORCH_HOMES]
        twins = {(last, home[last]) for home in homes if last in home}
        layers = vars(sys.modules["torch.nn"]).items()
        twins |= {(key, each) for key, each in layers if key.lower() == last.replace("_", "")}
        for spelling, twin in twins:
            self.spellings.add(spelling)
            self.functions[id(twin)] = twin, name
        if last in homes[0]:
            self.methods[last] = "torch", name

    def name_of(self, value: Any) -> str | None:
        if id(value) in self.functions:
            return self.functions[id(value)][1]
        if not callable(value):
            return None
        if hasattr(value, "__self__") and (name := self.bound.get(_binding(value))):
            return name
        if hasattr(value, "__self__") and (method := self.methods.get(value.__name__)):
            module, name = method
            homes = (kind.__module__ for kind in type(value.__self__).__mro__[:-1])
            if not isinstance(value.__self__, ModuleType) and any(_is_in(h, module) for h in homes):
                return name
        home = getattr(value, "__module__", None)
        return next((name for name in self.modules if _is_in(str(home), name)), None)

    def hooks(self) -> dict[str, Any]:
        return {_WATCH: self.watch, _NOTICE: self.notice} if self.names else {}

    def watch(self, value: Any, is_called: bool = False) -> Any:
        """The value itself, or a stand-in that notices whenever it is called."""
        if (name := self.name_of(value)) is None:
            return value
        if not isinstance(value, type):
            return _Watched(value, self.recorder(f"called {name}"))
        if is_called and not issubclass(value, BaseException):
            self.recorder(f"called {name}")()
        return value

    def notice(self, what: str, value: Any) -> Any:
        self.recorder(what)()
        return value

    def recorder(self, what: str) -> Callable[[], None]:
        position = self.code.innermost(sys._getframe())

        def record() -> None:
            self.used = self.used or (what, position.frame if position else None)

        return record

    def instrument(self, statement: ast.stmt) -> ast.stmt:
        if not self.names:
            return statement
        rewritten: ast.stmt = _Instrumenter(self).visit(statement)
        return ast.fix_missing_locations(rewritten)


class _Watched:
    def __init__(self, function: Callable[..., Any], record: Callable[[], None]) -> None:
        self._function, self._record = function, record

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        self._record()
        return self._function(*arguments, **keywords)

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._function, attribute)
        is_method = getattr(value, "__self__", None) is self._function  # such as `add.reduce`
        return _Watched(value, self._record) if is_method else value


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, forbidden: Forbidden) -> None:
        self.forbidden = forbidden

    def visit_Raise(self, node: ast.Raise) -> ast.Raise:
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        node.body = [self.visit(statement) for statement in node.body]  # a pattern holds no calls
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.ImportFrom:
        if self.forbidden.modules or self.forbidden.spellings & {a.name for a in node.names}:
            self.forbidden.spellings.update(alias.asname or alias.name for alias in node.names)
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_suspect = isinstance(node.ctx, ast.Load) and node.id in self.forbidden.spellings
        return _call(_WATCH, node) if is_suspect else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        is_suspect = self.forbidden.modules or node.attr in self.forbidden.spellings
        return _call(_WATCH, node) if is_suspect and isinstance(node.ctx, ast.Load) else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = node.func.id if isinstance(node.func, ast.Name) else None
        original = node.func
        self.generic_visit(node)
        # `super()` works only when it is spelled out, and a star import may bring any name.
        if node.func is not original or (self.forbidden.modules and name not in (None, "super")):
            node.func = _call(_WATCH, original, ast.Constant(True))
        return _call(_WATCH, node) if name == "getattr" else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        matmul = self.forbidden.methods.get("matmul") if isinstance(node.op, ast.MatMult) else None
        return _noticed(f"called {matmul[1]}, as @", node) if matmul else node

    def visit_For(self, node: ast.For) -> ast.For:
        return self.loop(node, "iter")

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        return self.loop(node, "iter")

    def visit_While(self, node: ast.While) -> ast.While:
        return self.loop(node, "test")

    def loop(self, node: _Node, field: str) -> _Node:
        self.generic_visit(node)
        if LOOPS in self.forbidden.names:
            setattr(node, field, _noticed("used a loop", getattr(node, field)))
        return node


def _call(function: str, first: ast.expr, *rest: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [first, *rest], []), first)


def _noticed(what: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(
        _call(_NOTICE, ast.copy_location(ast.Constant(what), value), value), value
    )


def _resolve(name: str) -> list[Any]:
    """Each object along a dotted name."""
    first, *rest = name.split(".")
    try:
        chain: list[Any] = [importlib.import_module(first)]
        for part in rest:
            if not hasattr(chain[-1], part) and isinstance(chain[-1], ModuleType):
                importlib.import_module(f"{chain[-1].__name__}.{part}")
            chain.append(getattr(chain[-1], part))
    except (ImportError, AttributeError):
        raise Unfireable(f"'forbid' names {name}, which does not exist") from None
    return chain


def _binding(method: Any) -> tuple[int, str]:
    return id(method.__self__), method.__name__


def _members(module: ModuleType) -> list[object]:
    """Its own public functions, without those that it merely imports."""
    if hasattr(module, "__all__"):
        listed = (getattr(module, name, None) for name in module.__all__)
        return list(filter(callable, listed))
    top = module.__name__.partition(".")[0]
    public = (value for name, value in vars(module).items() if not name.startswith("_"))
    return [
        value
        for value in filter(callable, public)
        if _is_in((getattr(value, "__module__", None) or top).lstrip("_"), top)
    ]


def _is_in(module: str, package: str) -> bool:
    return module == package or module.startswith(f"{package}.")
