"""Pickles live values for a worker, where run/worker/restoring.py rebuilds them.

A function goes as its source where there is one, and its globals stay behind: they are bound by
name, so that one function can take another's place, as `needs` requires.
"""

import base64
import dis
import functools
import io
import marshal
import pickle  # noqa: TID251 (only toward the learner's own worker)
import site
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from types import (
    CellType,
    CodeType,
    FunctionType,
    GetSetDescriptorType,
    MappingProxyType,
    MemberDescriptorType,
    ModuleType,
)
from typing import Any

from grader.api.history import History
from grader.run.worker import restoring
from grader.run.worker.restoring import Written, set_attributes
from grader.syntax.code_objects import all_codes

_CACHED = type(functools.cache(len))
_FUNCTION_STATE = "__name__", "__qualname__", "__doc__", "__defaults__", "__kwdefaults__"
_MADE_WITH_THE_CLASS = GetSetDescriptorType, MemberDescriptorType
_LIBRARY_FOLDERS = sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()


def module_of(namespace: dict[str, Any]) -> str:
    """`%run` takes the name away from a namespace when it is done."""
    return str(namespace.get("__name__", "__main__"))


def is_library(namespace: dict[str, Any]) -> bool:
    """Whether a module's namespace is an installed one's, and not the learner's own."""
    if module_of(namespace).partition(".")[0] in sys.stdlib_module_names:
        return True
    return str(namespace.get("__file__")).startswith(_LIBRARY_FOLDERS)


def import_path(value: object) -> tuple[str, str] | None:
    """The module and the name by which it can be imported, if it can."""
    module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", None)
    if not (isinstance(module, str) and isinstance(name, str)) or module == "__main__":
        return None
    found: object = sys.modules.get(module)
    for part in name.split("."):
        found = getattr(found, part, None)
    return (module, name) if found is value else None


def global_names(code: CodeType) -> set[str]:
    steps = (step for each in all_codes(code) for step in dis.get_instructions(each))
    return {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}


class Copier(pickle.Pickler):
    def __init__(
        self, namespace: dict[str, Any], history: History, name_of: Callable[[Any], str | None]
    ) -> None:
        """`name_of` gives the name of a function or class that the worker defines by itself."""
        self.stream = io.BytesIO()
        super().__init__(self.stream, protocol=5)
        self.namespace, self.history, self.name_of = namespace, history, name_of
        self.reads: set[str] = set()  # the globals that the copies use
        self.attributes: set[str] = set()  # and any that may name a submodule
        self.has_own_code = False
        self.sourceless: list[FunctionType] = []

    def text_of(self, value: object) -> str:
        self.dump(value)
        return base64.b64encode(self.stream.getvalue()).decode()

    def persistent_id(self, value: Any) -> tuple[str, Any] | None:
        if value is self.namespace:
            return "namespace", None
        if isinstance(value, ModuleType):
            return "module", value.__name__
        if home := _home_of_marker(value):
            return "member", home
        if isinstance(value, Written):
            return "code", tuple(value)
        if callable(value) and (name := self.name_of(value)):
            self.has_own_code = True
            self.reads.add(name)
            return "name", name
        return None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, FunctionType | type | _CACHED) and not self.is_importable(value):
            if isinstance(value, FunctionType):
                return self.function(value)
            if isinstance(value, type):
                return self.own_class(value)
            return restoring.new_cache, (value.__wrapped__, value.cache_parameters())
        return _part_of_a_definition(value)

    def is_importable(self, value: Any) -> bool:
        is_own = value.__module__ == module_of(self.namespace)
        return not is_own and (isinstance(value, type) or import_path(value) is not None)

    def function(self, function: FunctionType) -> Any:
        code = function.__code__
        # By name, since `%run` gives a file a __main__ of its own and then copies its names over.
        is_own = module_of(function.__globals__) == module_of(self.namespace)
        home = self.namespace if is_own else sys.modules[function.__globals__["__name__"]]
        written = None
        if not is_library(function.__globals__):
            self.has_own_code = True
            written = self.history.locate(code)
            self.sourceless += [] if written else [function]
        if is_own:
            self.reads |= global_names(code)
            self.attributes.update(*(each.co_names for each in all_codes(code)))
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        state = {name: getattr(function, name) for name in _FUNCTION_STATE} | vars(function)
        arguments = written or marshal.dumps(code), home, cells
        return _reduced(restoring.new_function, arguments, state)

    def own_class(self, kind: Any) -> Any:
        self.has_own_code = True
        if kind.__bases__ == (tuple,) and hasattr(kind, "_fields"):
            fields = kind.__name__, kind._fields, list(kind._field_defaults.values())
            state = {k: v for k, v in vars(kind).items() if k[0] != "_" and k not in kind._fields}
            return _reduced(restoring.new_named_tuple, fields, state)
        body = {name: vars(kind)[name] for name in ("__slots__",) if name in vars(kind)}
        state = {
            name: value
            for name, value in vars(kind).items()
            if not isinstance(value, _MADE_WITH_THE_CLASS) and name != "_abc_impl"
        }
        arguments = type(kind), kind.__name__, kind.__bases__, body
        return _reduced(restoring.new_class, arguments, state)


def _home_of_marker(value: object) -> tuple[str, str] | None:
    """A library knows a marker of its own, such as an `object()`, by identity. No copy would do."""
    if type(value) is object:
        homes = list(sys.modules)
    else:
        homes = [type(value).__module__] if getattr(value, "__dict__", None) == {} else []
    for name in homes:
        namespace = vars(module) if type(module := sys.modules.get(name)) is ModuleType else {}
        keys = [key for key, each in list(namespace.items()) if each is value]
        if keys and is_library(namespace):
            return name, keys[0]
    return None


def _reduced(make: Callable[..., Any], arguments: tuple[Any, ...], state: dict[str, Any]) -> Any:
    """As `__reduce__` gives it. The state is set afterwards, so it may refer to the value."""
    return make, arguments, state, None, None, set_attributes


def _part_of_a_definition(value: Any) -> Any:
    if isinstance(value, CellType):
        state = {}
        with suppress(ValueError):  # it is empty
            state["cell_contents"] = value.cell_contents
        return _reduced(restoring.new_cell, (), state)
    if isinstance(value, staticmethod | classmethod):
        return type(value), (value.__func__,)
    if type(value) is property:
        return property, (value.fget, value.fset, value.fdel)
    if isinstance(value, MappingProxyType):
        return restoring.new_mapping_proxy, (dict(value),)
    return NotImplemented
