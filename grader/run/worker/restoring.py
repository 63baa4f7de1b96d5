"""Rebuilds the values that grader/api/ copied out of a learner's live session."""

import ast
import binascii
import io
import marshal
import pickle  # noqa: TID251 (only from the learner's own process, toward their own worker)
import sys
from collections import namedtuple
from collections.abc import Callable
from functools import lru_cache
from types import CellType, CodeType, FunctionType, MappingProxyType
from typing import Any, NamedTuple

from grader.run.worker.forbidden import Forbidden
from grader.run.worker.imports import ImportGuard
from grader.run.worker.source import Cell
from grader.run.worker.top_level import LAZY_ANNOTATIONS
from grader.syntax.code_objects import codes_in

RESTORE = "__restore__"


class Written(NamedTuple):
    """A function's code as source, so that it is held to `forbid` like any other."""

    cell: int
    text: str  # of the whole cell
    name: str
    line: int
    rank: int  # among those of that name on that line, such as two lambdas


class Restorer(NamedTuple):
    guard: ImportGuard
    forbidden: Forbidden

    def __call__(self, payload: str, uses: object = None) -> Any:
        """`uses` names the globals that the values need, for a run of only what is needed."""
        stream = io.BytesIO(binascii.a2b_base64(payload))
        return _Reader(stream, self, sys._getframe(1).f_globals).load()


class _Reader(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, restorer: Restorer, namespace: dict[str, Any]) -> None:
        super().__init__(stream)
        self.guard, self.forbidden = restorer
        self.namespace = namespace

    def find_class(self, module: str, name: str) -> Any:
        if module != __name__:
            self.guard.admit(module.partition(".")[0])
        return self.forbidden.watch(super().find_class(module, name))

    def persistent_load(self, reference: tuple[str, Any]) -> Any:
        kind, key = reference
        if kind == "code":
            return self.compiled(Written(*key))
        if kind == "member":
            return getattr(self.guard.import_module(key[0]), key[1])
        if kind == "module":
            self.guard.admit(key.partition(".")[0])
            return self.guard.import_module(key)
        return self.namespace if kind == "namespace" else self.namespace[key]

    def compiled(self, written: Written) -> CodeType:
        cell = Cell(f"<cell {written.cell}>", written.text, written.cell)
        self.forbidden.code.add([cell])
        tree = ast.parse(written.text)
        tree.body = [self.forbidden.instrument(statement) for statement in tree.body]
        flags = LAZY_ANNOTATIONS | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        whole = compile(tree, cell.filename, "exec", flags, True)
        return codes_in(whole, written.name, written.line)[written.rank]


def new_function(code: CodeType | bytes, home: Any, cells: dict[str, CellType]) -> FunctionType:
    """`home` is its module, or that module's namespace."""
    compiled = marshal.loads(code) if isinstance(code, bytes) else code
    closure = tuple(cells[name] for name in compiled.co_freevars)
    return FunctionType(compiled, home if isinstance(home, dict) else vars(home), closure=closure)


def new_cell() -> CellType:
    return CellType()


def new_class(metaclass: type, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
    return metaclass(name, bases, body)


def new_named_tuple(name: str, fields: tuple[str, ...], defaults: list[Any]) -> Any:
    return namedtuple(name, fields, defaults=defaults)


def new_cache(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def new_mapping_proxy(mapping: dict[Any, Any]) -> Any:
    return MappingProxyType(mapping)


def set_attributes(target: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(target, name, value)
