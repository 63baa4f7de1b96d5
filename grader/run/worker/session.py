"""One worker's life: take the policy, then answer loads and calls until it is killed."""

import faulthandler
import io
import os
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.machinery import ModuleSpec
from typing import TYPE_CHECKING

from grader.model.outcome import Outcome
from grader.model.program import Script
from grader.run import protocol, scratch
from grader.run.protocol import LARGE_ENTRIES, Call, Event, Hello, Load, Setup, Survey, Trial
from grader.run.worker import calling, explain, libraries, seeding, traces
from grader.run.worker.channel import Channel, Printed, outcome_message
from grader.run.worker.encoding import Encoder, TooLarge, without
from grader.run.worker.forbidden import Forbidden, Unfireable
from grader.run.worker.imports import ImportGuard
from grader.run.worker.loading import LoadedProgram

if TYPE_CHECKING:
    from grader.run.worker.editing import Editor

# Takes the memory limit, and anything to do before that limit starts to count.
Confine = Callable[[int, Callable[[], None] | None], None]


class WorkerSession:
    """Made before the fork, where the work is done once. Only `serve` sees a program."""

    program: LoadedProgram  # the one whose modules are in place

    def __init__(self, channel: Channel, reachable: Mapping[str, ModuleSpec]) -> None:
        self.channel = channel
        self.guard = ImportGuard(reachable, channel.send_event)
        self.printed = Printed(channel)
        self.output = io.TextIOWrapper(
            io.BufferedWriter(self.printed), "utf-8", "replace", "\n", line_buffering=True
        )
        self.breakpoints: set[str] = set()  # those that have had their note
        self.ready: dict[int, LoadedProgram] = {}  # by slot
        self.editor: Editor | None = None
        self.forbidden = Forbidden((), ())
        self.first_settings = traces.settings()

    def serve(self, confine: Confine) -> None:
        try:
            self.set_up(confine)
        except (OSError, Unfireable) as error:
            self.channel.send_hello(Hello(0, str(error)))
            return
        self.channel.send_hello(Hello(os.getpid(), ""))
        while True:
            try:
                self.take_request()
            except MemoryError:
                self.channel.write(self.out_of_memory)
                return

    def take_request(self) -> None:
        request = self.channel.receive()
        if isinstance(request, Load):
            self.load(request)
        elif isinstance(request, Call) and request.slot in self.ready:
            self.switch_to(self.ready[request.slot])
            self.answer(self.call, request.script)
        elif isinstance(request, Survey | Trial) and self.editor:
            self.editor.answer(request, self.program, self.forbidden)

    def set_up(self, confine: Confine) -> None:
        setup = self.channel.receive()
        assert isinstance(setup, Setup)
        self.policy = policy = setup.policy
        reachable = self.guard.libraries

        def prepare() -> None:
            libraries.import_quietly(setup.preload, reachable)
            with libraries.findable(reachable):
                self.forbidden = Forbidden(policy.forbid, reachable)

        if setup.tries_edits:  # only then, and while the grader's own files can still be read
            from grader.run.worker.editing import Editor

            self.editor = Editor(self.channel, self.call)
        confine(policy.memory_mb, prepare if setup.preload or policy.forbid else None)
        # Ready-made, since there may be no room left to build it.
        self.out_of_memory = outcome_message(
            Outcome("breach", message=protocol.out_of_memory(policy))
        )
        # faulthandler can name the line even during a crash or a long call into C.
        wire = self.channel.descriptor
        faulthandler.enable(wire, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, wire, all_threads=False, chain=True)
        sys.stdout = sys.stderr = self.output
        sys.breakpointhook = self.pass_over_breakpoint
        self.folder = os.environ["TMPDIR"] = os.getcwd()
        self.guard.install(policy)

    def switch_to(self, program: LoadedProgram) -> None:
        if (current := getattr(self, "program", None)) is not program:
            if current:
                self.end_if_marked()
                current.deactivate()
            self.program = program
            program.activate()

    def end_if_marked(self) -> None:
        """Whatever has not finished is then run alone, so its score owes nothing to another's."""
        if self.policy.is_trusted:
            return
        if traces.settings() != self.first_settings or traces.has_own_files(self.folder):
            os._exit(0)

    def load(self, request: Load) -> None:
        # Watching rewrites the code, and an editor needs it as it was written.
        forbidden = Forbidden((), ()) if self.editor else self.forbidden
        self.switch_to(LoadedProgram(request, self.guard, forbidden))
        self.answer(self.start_program, request.slot)

    def start_program(self, slot: int) -> Outcome:
        try:
            if not self.program.load():
                return Outcome("not_started")
        except explain.Unloadable as problem:
            frames = (problem.frame,) if problem.frame else ()
            return Outcome("refused", message=str(problem), frames=frames)
        self.ready[slot] = self.program
        return Outcome("ready")

    def answer(self, step: Callable[..., Outcome], argument: object) -> None:
        self.printed.restart()
        self.forbidden.used = None
        seeding.reseed(self.policy.seed)
        try:
            outcome = step(argument)
        except TooLarge as problem:
            outcome = Outcome("breach", message=str(problem))
        except BaseException as error:
            if explain.is_out_of_memory(error):
                raise MemoryError from None
            outcome = self.raised(error)
        with suppress(ValueError):  # the learner closed it
            self.output.flush()
        if scratch.overfull(self.folder):
            outcome = Outcome("breach", message=scratch.OVERFULL)
        if outcome.kind == "returned":
            self.channel.send_value(*outcome.value)
        else:
            self.channel.send_outcome(outcome)

    def raised(self, error: BaseException) -> Outcome:
        return Outcome(
            "raised",
            message=explain.describe_error(error, self.program.skipped),
            frames=self.program.code.traceback(error),
            exception=tuple(kind.__name__ for kind in type(error).__mro__),
            script_line=calling.script_line(error),
        )

    def call(self, script: Script) -> Outcome:
        before = calling.fingerprints(script.inputs) if script.unchanged_inputs else {}
        encoder = Encoder(script.entries)
        try:
            self.mark_phase(script)
            names, first = self.program.names(), self.program.program.definitions[0]
            returned = calling.call(script, names, first)
            self.mark_phase(script)
            tree = encoder.encode(without(returned, script.ignored))
        except Exception:
            if not self.forbidden.used:
                raise
        if self.forbidden.used:
            what, frame = self.forbidden.used
            message = f"{what}, which this exercise forbids"
            return Outcome("refused", message=message, frames=(frame,) if frame else ())
        after = calling.fingerprints(script.inputs) if before else {}
        if changed := [name for name in before if before[name] != after[name]]:
            return Outcome("refused", message=f"changed its argument {changed[0]}; work on a copy")
        return Outcome("returned", (tree, encoder.arrays))

    def mark_phase(self, script: Script) -> None:
        if script.entries > LARGE_ENTRIES and not self.editor:
            self.channel.send_event(Event("phase"))

    def pass_over_breakpoint(self, *_: object, **__: object) -> None:
        position = self.program.code.innermost(sys._getframe())
        where = f" at {position.frame.place}" if position else ""
        if where not in self.breakpoints:
            self.breakpoints.add(where)
            self.channel.send_event(Event("note", f"Passed over the breakpoint(){where}."))
