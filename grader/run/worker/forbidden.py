"""Notices calls of the functions that an exercise forbids. It catches slips, not cheats."""

import importlib
import sys
from collections.abc import Callable
from typing import Any

from grader.run.worker.source import Source


class Forbidden:
    def __init__(self, source: Source, learner_builtins: dict[str, Any]) -> None:
        self.source = source
        self.builtins = learner_builtins
        self.called: tuple[str, list[list[Any]]] | None = None

    def watch(self, name: str) -> None:
        module, _, attribute = name.rpartition(".")
        top = module.partition(".")[0]
        if module in ("", "builtins"):
            holder = self.builtins
        elif top in sys.modules or top in sys.stdlib_module_names:
            holder = vars(importlib.import_module(module))
        else:  # this run lacks the library
            return
        holder[attribute] = _Watched(name, holder[attribute], self)

    def notice(self, name: str) -> None:
        caller = sys._getframe(2)
        if self.source.owns(caller.f_code.co_filename):  # a library may use it all it likes
            self.called = name, [self.source.frame(caller.f_code.co_filename, caller.f_lineno)]
        elif caller.f_globals.get("__name__") == f"{__package__}.session":  # handed in as it is
            self.called = name, []


class _Watched:
    def __init__(self, name: str, function: Callable[..., Any], forbidden: Forbidden) -> None:
        self._watched = name, function, forbidden

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        name, function, forbidden = self._watched
        forbidden.notice(name)
        return function(*arguments, **keywords)

    def __getattr__(self, attribute: str) -> Any:  # NumPy itself uses `add.reduce` and the like
        return getattr(self._watched[1], attribute)
