"""Reports imports of the exercise's libraries, and refuses modules that it does not allow."""

import builtins
import importlib
import sys
from typing import Any

from grader.run.worker.channel import Channel
from grader.run.worker.source import Source

MODULE_NAME = "submission"


class NotAllowed(ModuleNotFoundError):
    pass


class ImportGuard:
    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.builtins = {**vars(builtins), "__import__": self.on_import}
        self.import_module = importlib.import_module

    def install(self, job: dict[str, Any], source: Source) -> None:
        self.allowed: tuple[str, ...] = job["imports"]
        self.costly: tuple[str, ...] = job["without"]
        self.unreported = {*self.allowed, *self.costly}
        self.source = source
        # The finder sees any route to a module that is not loaded yet. The two functions see the
        # learner's own imports of those that are.
        sys.meta_path.insert(0, self)
        importlib.import_module = self.on_import_module

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        top = name.partition(".")[0]
        if top not in sys.modules and not _is_standard(top):
            self.admit(top)
            raise ModuleNotFoundError(f"No module named {top!r}", name=top)

    def on_import(self, name: str, *arguments: Any, **keywords: Any) -> Any:
        self.admit(name.partition(".")[0])
        return builtins.__import__(name, *arguments, **keywords)

    def on_import_module(self, name: str, package: str | None = None) -> Any:
        if sys._getframe(1).f_builtins is self.builtins:
            self.admit(name.partition(".")[0])
        return self.import_module(name, package)

    def admit(self, top: str) -> None:
        if top in self.unreported:
            self.unreported.remove(top)
            frames, unused = [], False
            if top in self.costly and (frame := self.source.innermost(sys._getframe())):
                frames = [self.source.frame(frame.f_code.co_filename, frame.f_lineno)]
                unused = self.source.is_unused_import(top, frame)
            self.channel.send("imported", top, frames, unused)
        if top not in (*self.allowed, "", MODULE_NAME, "__main__") and not _is_standard(top):
            choice = " and ".join(["the standard library", *self.allowed])
            raise NotAllowed(f"the module {top} is not allowed here; use only {choice}", name=top)


def _is_standard(top: str) -> bool:
    return top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
