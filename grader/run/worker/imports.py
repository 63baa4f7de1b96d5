"""Reports imports of the policy's libraries, and refuses modules that it does not allow."""

import builtins
import importlib
import sys
from collections.abc import Callable, Container, Mapping
from importlib.machinery import ModuleSpec
from typing import Any

from grader.model.outcome import Import
from grader.model.program import NAMESAKE_SUFFIX, Policy
from grader.run.protocol import Event


class NotAllowed(ModuleNotFoundError):
    pass


class ImportGuard:
    """The finder sees any route to a module that is not loaded yet.

    The two import functions see the program's own imports, of those that are loaded too.
    """

    policy: Policy
    own_packages: Container[str]
    find_own: Callable[[str], ModuleSpec | None]
    locate: Callable[[str], Import]

    def __init__(
        self, libraries: Mapping[str, ModuleSpec], report: Callable[[Event], None]
    ) -> None:
        """`libraries` are all that a library may load, its dependencies included."""
        self.libraries, self.report = libraries, report
        self.import_module = importlib.import_module
        self.unreported: set[str] = set()
        self.refused_line: int | None = None
        # Made before the fork, since a copy touches every built-in, and so a page for each.
        self.spare_builtins = [self.copy_builtins()]

    def install(self, policy: Policy) -> None:
        self.policy = policy
        sys.meta_path.insert(0, self)
        importlib.import_module = self.on_import_module

    def new_builtins(self) -> dict[str, Any]:
        return self.spare_builtins.pop() if self.spare_builtins else self.copy_builtins()

    def copy_builtins(self) -> dict[str, Any]:
        # A notebook has display() without importing it.
        return {**vars(builtins), "__import__": self.on_import, "display": _display}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in self.own_packages:
            return self.find_own(name)
        if top in self.libraries:
            self.report(Event("loading", name))
            return self.libraries[top] if name == top else None
        if top not in sys.modules and not is_standard(top):
            self.notice(top)
        return None  # only the standard library is on the path

    def on_import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if level and not (globals or {}).get("__package__"):
            # At home the file lay in a package. Here, what was beside it is at the top.
            if not name:
                return _TopLevelModules(self)
            level = 0
        # A library's C code imports through its caller's builtins, but with a list.
        if not level and fromlist != []:
            self.admit(name.partition(".")[0])
            name = self.own_or_standard(name)
        return builtins.__import__(name, globals, locals, fromlist, level)

    def on_import_module(self, name: str, package: str | None = None) -> Any:
        if sys._getframe(1).f_builtins.get("__import__") == self.on_import and name[:1] != ".":
            self.admit(name.partition(".")[0])
            name = self.own_or_standard(name)
        return self.import_module(name, package)

    def own_or_standard(self, name: str) -> str:
        """Only the program's imports lead to its namesake of a standard module."""
        return own if (own := name + NAMESAKE_SUFFIX) in self.own_packages else name

    def notice(self, top: str) -> None:
        if top in self.unreported:
            self.unreported.remove(top)
            detail = self.locate(top) if top in self.policy.costly else Import()
            self.report(Event("imported", top, detail))

    def admit(self, top: str) -> None:
        self.notice(top)
        if top in self.policy.imports or top in self.own_packages or is_standard(top):
            return
        if self.refused_line is None and (frame := self.locate("").frame):
            self.refused_line = frame.line
        choice = " and ".join(["the standard library", *self.policy.imports])
        raise NotAllowed(f"the module {top} is not allowed here; use only {choice}", name=top)

    def take_refusal(self) -> int | None:
        line, self.refused_line = self.refused_line, None
        return line


class _TopLevelModules:
    """What `from . import helpers` takes its names from."""

    def __init__(self, guard: ImportGuard) -> None:
        self._guard = guard

    def __getattr__(self, name: str) -> Any:
        return self._guard.on_import(name)


def is_standard(top: str) -> bool:
    return top in sys.stdlib_module_names or top == "__main__" or top.startswith("_sysconfigdata")


def _display(*values: object, **_: object) -> None:
    print(*values, sep="\n")
