"""Watches a program run, to learn which lines it reaches and what its variables hold."""

import numbers
from collections import defaultdict
from collections.abc import Container
from types import FrameType, FunctionType, ModuleType
from typing import Any

from grader.run.worker.loading import Executed
from grader.syntax.edits.sites import Evidence, Kind

_MAX_RETURNS = 200  # whose variables are looked at


class Tracer:
    def __init__(self, filenames: Container[str]) -> None:
        self.filenames = filenames
        self.lines: dict[str, set[int]] = defaultdict(set)
        self.kinds: dict[str, set[Kind]] = {}
        self.returns = 0

    def __call__(self, frame: FrameType, event: str, _: object) -> "Tracer | None":
        if frame.f_code.co_filename not in self.filenames:
            return None
        if event == "line":
            self.lines[frame.f_code.co_filename].add(frame.f_lineno)
        elif self.returns < _MAX_RETURNS and frame.f_code.co_name != "<module>":
            self.returns += event == "return"
            self.note(frame.f_locals)
        return self

    def note(self, variables: dict[str, Any]) -> None:
        own_class = type(variables.get("self", self))
        for name, value in variables.items():
            self.kinds.setdefault(name, set()).add(_kind_of(value))
            members = getattr(value, "__dict__", {}) if type(value) is own_class else {}
            for member, part in members.items():
                self.kinds.setdefault(f"{name}.{member}", set()).add(_kind_of(part))

    def evidence(self, executed: Executed) -> Evidence:
        namespace = executed.namespace
        own = {name: value for name, value in namespace.items() if not name.startswith("__")}
        modules = {name: v.__name__ for name, v in own.items() if isinstance(v, ModuleType)}
        constants = {name: v for name, v in own.items() if _kind_of(v) != "other"}
        self.note(constants)
        return Evidence(
            lines=self.lines[executed.cell.filename],
            kinds=self.kinds,
            defined={*namespace, *namespace["__builtins__"]},
            modules=modules,
            constants=list(constants),
            functions=[
                name
                for name, value in own.items()
                if isinstance(value, FunctionType) and value.__code__.co_filename in self.filenames
            ],
            numpy=next((name for name in modules if modules[name] == "numpy"), ""),
        )


def _kind_of(value: object) -> Kind:
    if isinstance(value, numbers.Number):
        return "number"
    if isinstance(value, list | tuple | dict | set | str):
        return "collection"
    return "array" if hasattr(type(value), "__array__") else "other"
