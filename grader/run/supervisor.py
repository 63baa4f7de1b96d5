"""Listens to one worker, and stops it when it passes a limit."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from grader.fault import Fault
from grader.model.outcome import Frame, Outcome
from grader.model.program import MAX_LIST_ENTRIES, Policy, Script
from grader.run import protocol, scratch
from grader.run.clock import TICK, Clock
from grader.run.decoding import Garbled, Inbox, Reply
from grader.run.process import Launcher
from grader.run.protocol import KEPT_PRINTED_BYTES, LARGE_ENTRIES, Event, Hello, Request, Setup

MAX_THREADS = 100
MAX_EVENTS = 10_000
_SETUP_SECONDS = 120
_SECONDS_PER_ENTRY = 3e-6
_SMALL_REPLY = 1000  # entries
_DUMP_SECONDS, _DUMP_BYTES = 0.2, 2**16  # for the stack that a dying worker dumps
# A cell, the main file or another of the program's own, as worker/source.py names them.
_STACK_LINE = re.compile(
    rb'File "(?:<cell (\d{1,9})>|\./[\w/-]{1,300}\.py|(\w[\w/-]{0,300}\.py))", line (\d{1,9})'
)

OnEvent = Callable[[Event], None]


class _Stopped(Exception):
    def __init__(self, outcome: Outcome | None = None) -> None:
        self.outcome = outcome  # None: the worker ended, or broke the protocol


class Supervisor:
    def __init__(self, launcher: Launcher, policy: Policy, on_tick: Callable[[], None]) -> None:
        self.process = launcher.start()
        self.libraries, self.protections = launcher.loaded, launcher.protections
        self.policy = policy
        self.on_tick = on_tick
        self.inbox = Inbox()
        self.exit_code: int | None = None
        self.is_closed = False
        self.knows_secrets = False  # whether it has been given anything of a hidden input
        self.late_modules: dict[str, None] = {}  # of libraries, which it loaded on the clock
        self.spent = 0.0  # on the latest request

    @property
    def is_alive(self) -> bool:
        return self.exit_code is None

    def begin(
        self, preload: list[str], requests: Iterable[Request], tries_edits: bool = False
    ) -> None:
        modules = tuple(file for file in self.policy.files if file.path.endswith(".py"))
        policy = self.policy._replace(files=modules)  # the other files are on its disk
        setup = Setup(policy=policy, preload=tuple(preload), tries_edits=tries_edits)
        self.send([setup, *requests])
        deadline = time.monotonic() + _SETUP_SECONDS
        hello = None
        with suppress(Garbled):
            while not (hello := self.inbox.take(_SMALL_REPLY)) and not self.is_closed:
                if time.monotonic() > deadline:
                    break
                self.listen(TICK)
        if isinstance(hello, Hello) and not hello.fault:
            self.process.pid = hello.pid
        elif isinstance(hello, Hello):
            raise Fault(f"Could not start a worker: {hello.fault}.")
        elif preload:  # the program chose what to preload, so it takes the blame
            self.is_closed = True
        else:
            raise Fault("Could not start a worker: it died.")

    def send(self, requests: Iterable[Request]) -> None:
        self.process.send(b"".join(map(protocol.encode, requests)))

    def stop(self) -> None:
        if self.exit_code is None:
            self.exit_code = self.process.stop()

    def load_outcome(self, seconds: float, on_event: OnEvent) -> Outcome:
        kinds = "ready", "not_started", "refused", "raised"
        return self.outcome(kinds, _SMALL_REPLY, [seconds], seconds, on_event)

    def call_outcome(self, script: Script, seconds: float, on_event: OnEvent) -> Outcome:
        phases = [seconds]
        if script.entries > LARGE_ENTRIES:
            # Unpacking the input and packing the answer have clocks of their own. The worker marks
            # where the script begins and ends, so a false mark can win that much time and no more.
            transfer_seconds = seconds + min(script.entries, MAX_LIST_ENTRIES) * _SECONDS_PER_ENTRY
            phases = [transfer_seconds, seconds, transfer_seconds]
        kinds = "returned", "raised", "refused"
        return self.outcome(kinds, script.entries, phases, seconds, on_event)

    def outcome(
        self,
        kinds: tuple[str, ...],
        entries: int,
        phases: list[float],
        seconds: float,
        on_event: OnEvent,
    ) -> Outcome:
        """The reply to the oldest open request, or what happened instead.

        `phases` has the time for each phase of the work. `seconds` is the limit that is reported.
        """
        if not self.process.pid:
            return self.stop_and_locate(None)
        clock = Clock(self.process, phases.pop(0))
        printed = ""
        self.spent = 0
        try:
            for _ in range(MAX_EVENTS):
                match reply := self.next_reply(clock, entries, seconds):
                    case Outcome(kind) if kind in kinds:
                        self.spent = max(self.spent, clock.spent())
                        return reply._replace(printed=printed) if printed else reply
                    case Outcome("breach"):
                        raise _Stopped(reply)
                    case Event("printed", text):
                        printed = (printed + text)[:KEPT_PRINTED_BYTES]
                    case Event("loading", module):
                        self.note_loading(module)
                    case Event("phase") if phases:
                        self.spent = max(self.spent, clock.spent())
                        clock = Clock(self.process, phases.pop(0))
                    case Event("note" | "imported"):
                        on_event(reply)
                    case _:
                        break
            raise _Stopped
        except _Stopped as stopped:
            return self.stop_and_locate(stopped.outcome)._replace(printed=printed)

    def note_loading(self, module: str) -> None:
        is_library = module.partition(".")[0] in self.libraries and "__main__" not in module
        if is_library and len(self.late_modules) < MAX_EVENTS:
            self.late_modules[module] = None

    def next_reply(self, clock: Clock, entries: int, seconds: float) -> Reply:
        try:
            while (reply := self.inbox.take(entries)) is None:
                if self.is_closed:
                    raise _Stopped
                self.listen(TICK)
                if clock.tick_is_due() and (breach := self.breach(clock, seconds)):
                    # The worker runs ahead of us: if this script has ended, that was a later one's.
                    self.listen(0)
                    if (reply := self.inbox.take(entries)) is None:
                        raise _Stopped(breach)
                    break
        except Garbled:
            raise _Stopped from None
        return reply

    def listen(self, timeout: float) -> None:
        if not self.is_closed:
            data = self.process.receive(timeout)
            self.is_closed = data == b""
            self.inbox.unread += data or b""

    def breach(self, clock: Clock, seconds: float) -> Outcome | None:
        self.on_tick()
        usage = self.process.usage()
        clock.tick(usage.runnable)
        if usage.threads > MAX_THREADS:
            return Outcome("breach", message=f"started over {MAX_THREADS} threads")
        if usage.memory_mb > self.policy.memory_mb:
            return Outcome("breach", message=protocol.out_of_memory(self.policy))
        if scratch.overfull(self.process.scratch):
            return Outcome("breach", message=scratch.OVERFULL)
        if clock.is_over():
            return Outcome("timeout", message=f"ran for over {seconds:g} s")
        return None

    def stop_and_locate(self, outcome: Outcome | None) -> Outcome:
        """End the worker, and add the line from the stack that it dumps as it dies."""
        if outcome and outcome.kind != "timeout":
            self.stop()
            return outcome
        if outcome and sys.platform != "win32":
            with suppress(OSError):
                os.kill(self.process.pid, signal.SIGUSR1)
        deadline = time.monotonic() + _DUMP_SECONDS
        while (
            not self.is_closed
            and time.monotonic() < deadline
            and len(self.inbox.unread) < _DUMP_BYTES
        ):
            self.listen(TICK)
        # A confined worker cannot send itself SIGKILL.
        died = "signals" in self.protections and self.process.pid and self.process.is_exiting()
        self.stop()
        if died and self.exit_code == -signal.SIGKILL:
            raise Fault("A worker was killed, perhaps because this machine ran out of memory.")
        cause = _cause(self.exit_code if self.is_closed else None)
        outcome = outcome or Outcome("crashed", message=cause)
        if place := _STACK_LINE.search(self.inbox.unread, 0, _DUMP_BYTES):
            cell, file, line = place.groups(b"")
            frame = Frame(int(cell or 0), int(line), file=file.decode())
            return outcome._replace(frames=(frame,))
        return outcome


def _cause(exit_code: int | None) -> str:
    if exit_code is None:
        return "wrote to the grader's own connection"
    if exit_code >= 0:
        return f"ended the process (exit code {exit_code}) instead of returning"
    return f"crashed the process ({signal.strsignal(-exit_code) or 'unknown signal'})"
