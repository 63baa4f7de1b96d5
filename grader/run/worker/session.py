"""One worker's life: load the submission, then answer calls until it is killed."""

import _signal  # type: ignore[import-not-found]
import faulthandler
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any

from grader.run import scratch
from grader.run.worker import explain, seeding
from grader.run.worker.channel import Channel, Printed
from grader.run.worker.forbidden import Forbidden
from grader.run.worker.imports import MODULE_NAME, ImportGuard
from grader.run.worker.notebook import run_notebook
from grader.run.worker.plain import Flattener, TooLarge
from grader.run.worker.source import Source

MAX_NOTES = 20
OUT_OF_MEMORY = b'["memory"]\n'  # ready-made, since there may be no room left to build it
Reply = tuple[Any, ...]


class Session:
    """Made before the fork, where the work is done once. Only `serve` sees a submission."""

    function: Callable[..., Any]

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.guard = ImportGuard(channel)
        self.printed = Printed(channel)
        self.output = io.TextIOWrapper(
            io.BufferedWriter(self.printed), "utf-8", "replace", "\n", line_buffering=True
        )

    def serve(self) -> None:
        channel = self.channel
        # faulthandler can name the line even during a crash or a long call into C.
        faulthandler.enable(channel.descriptor, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(
                _signal.SIGUSR1, channel.descriptor, all_threads=False, chain=True
            )
        sys.stdout = sys.stderr = self.output
        self.folder = os.environ["TMPDIR"] = os.getcwd()
        self.job: dict[str, Any] = channel.receive()
        self.source = Source(self.job)
        self.forbidden = Forbidden(self.source, self.guard.builtins)
        for name in self.job["forbid"]:
            try:
                self.forbidden.watch(name)
            except (ImportError, KeyError):
                return channel.send("fault", f"'forbid' names {name}, which does not exist")
        channel.send("hello", os.getpid())
        self.answer(self.load)
        while True:
            self.answer(self.call, *channel.receive())

    def answer(self, step: Callable[..., Reply], *arguments: Any) -> None:
        self.printed.restart()
        self.forbidden.called = None
        seeding.reseed(self.job["seed"])
        reply: Reply
        try:
            reply = step(*arguments)
        except explain.Unloadable as problem:
            reply = "refused", str(problem), problem.frames
        except TooLarge as problem:
            reply = "breach", str(problem), []
        except MemoryError:
            os.write(self.channel.descriptor, OUT_OF_MEMORY)
            os._exit(1)
        except BaseException as error:
            kinds = [kind.__name__ for kind in type(error).__mro__]
            reply = "raised", explain.describe(error), self.source.traceback(error), kinds
        with suppress(ValueError):  # the learner closed it
            self.output.flush()
        if scratch.overfull(self.folder):
            reply = "breach", scratch.OVERFULL, []
        self.channel.send(*reply)

    def load(self) -> Reply:
        source, name = self.source, self.job["function"]
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        namespace = vars(module)
        namespace.update(__builtins__=self.guard.builtins, __file__=source.filename)
        sys.argv = [source.filename]
        if b"__file__" in source.code or b"inspect" in source.code:  # it may read itself
            with open(source.filename, "wb") as copy:
                copy.write(source.code)
        self.guard.install(self.job, source)
        if source.is_notebook:
            notes = run_notebook(source, name, namespace, self.job["needed_only"])
            for note in list(notes)[:MAX_NOTES]:
                self.channel.send("note", note)
        else:
            self.run_file(namespace)
        if not callable(function := namespace.get(name)):
            raise explain.missing_function(name, namespace, source)
        if source.is_placeholder(function):
            return ("not_started",)
        if problem := explain.parameter_problem(function, self.job, source):
            raise problem
        self.function = function
        return ("ready",)

    def run_file(self, namespace: dict[str, Any]) -> None:
        source = self.source
        try:
            code = compile(source.code, source.filename, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise explain.syntax_problem(error, source, source.filename) from None
        try:
            exec(code, namespace)
        except MemoryError:
            raise
        except BaseException as error:
            # Test code under an untouched stub fails only because the work is yet to be done.
            if not source.is_placeholder(namespace.get(self.job["function"])):
                raise explain.top_level_problem(error, source) from None

    def call(self, arguments: list[Any], keywords: dict[str, Any], arrays: list[Any]) -> Reply:
        for key in arrays:
            holder: Any = keywords if isinstance(key, str) else arguments
            holder[key] = sys.modules["numpy"].array(holder[key])
        before = self.snapshot(arguments, keywords)
        try:
            self.lap()
            returned = self.function(*arguments, **keywords)
            self.lap()
            value = Flattener(self.job["entries"]).plain(returned)
        except Exception:
            if not self.forbidden.called:
                raise
        if self.forbidden.called:
            name, frames = self.forbidden.called
            return "refused", f"called {name}, which this exercise forbids", frames
        for name, was, now in zip(
            [*self.job["parameters"][: len(arguments)], *keywords],
            before,
            self.snapshot(arguments, keywords),
            strict=False,
        ):
            if was != now:
                return "refused", f"changed its argument {name}; work on a copy", []
        return "returned", value

    def lap(self) -> None:
        if self.job["laps"]:
            self.channel.send("lap")

    def snapshot(self, arguments: list[Any], keywords: dict[str, Any]) -> list[str]:
        watched = [*arguments, *keywords.values()] if self.job["unchanged_inputs"] else []
        return [repr(Flattener(sys.maxsize).plain(value)) for value in watched]  # NaN equals NaN
