"""Listens to one worker, and stops it when it passes a limit."""

import json
import marshal
import os
import re
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from grader.fault import Fault
from grader.run import replies, scratch
from grader.run.outcome import Frame, Outcome
from grader.run.process import Process

TICK = 0.02
MAX_THREADS = 100
MAX_ASIDES = 5000
# A clock that can be fooled into "waiting for a core" still runs out in the end.
WALL_FACTOR = 100
_STACK_LINE = re.compile(rb'File "(?:<cell (\d{1,9})>|[^"/\\<]{1,300})", line (\d{1,9})')


class _Over(Exception):
    def __init__(self, outcome: Outcome | None = None) -> None:
        self.outcome = outcome  # None: the worker ended, or broke the protocol


class Supervisor:
    def __init__(self, process: Process, job: dict[str, Any], on_tick: Callable[[], None]) -> None:
        self.process = process
        self.job = job
        self.on_tick = on_tick
        self.lines: deque[bytes] = deque()
        self.partial = bytearray()
        self.exit_code: int | None = None
        self.closed = False
        self.spent = 0.0  # on the latest call

    def begin(self, calls: Iterable[Any]) -> None:
        """Hand over the job. No learner code has run yet, so this reply can be believed."""
        self.send([self.job, *calls])
        while not self.lines and not self.closed:
            self.listen(1)
        kind, detail = json.loads(self.lines.popleft() if self.lines else '["fault", "it died"]')
        if kind == "fault":
            raise Fault(f"Could not start a worker: {detail}.")
        self.process.pid = detail

    def send(self, requests: Iterable[Any]) -> None:
        # Version 2 shares no objects, so that rows which were one YAML alias arrive as copies.
        parts = [marshal.dumps(request, 2) for request in requests]
        self.process.send(b"".join(len(part).to_bytes(8, "little") + part for part in parts))

    def stop(self) -> None:
        if self.exit_code is None:
            self.exit_code = self.process.stop()

    def outcome(
        self,
        seconds: float,
        kinds: tuple[str, ...],
        on_aside: Callable[[replies.Aside], None],
        handling: float = 0,
    ) -> Outcome:
        """The reply to the oldest open request, or what happened instead.

        `handling` is extra time to unpack the input and to pack the answer. The worker marks where
        the call itself begins and ends, so a false mark can win that much time and no more.
        """
        laps = [handling, 0, handling] if handling else [0]
        clock = _Clock(self.process, laps.pop())
        printed = ""
        self.spent = 0
        try:
            for _ in range(MAX_ASIDES):
                reply = self.reply(clock, seconds)
                if isinstance(reply, Outcome):
                    if reply.kind == "breach":
                        raise _Over(reply)
                    if reply.kind not in kinds:
                        break
                    self.spent = max(self.spent, clock.spent())
                    return reply._replace(printed=printed) if printed else reply
                if reply.kind == "printed":
                    printed = (printed + reply.text)[:2000]
                elif reply.kind == "lap":
                    if laps:
                        self.spent = max(self.spent, clock.spent())
                        clock = _Clock(self.process, laps.pop())
                elif reply.kind == "memory":
                    raise _Over(self.out_of_memory())
                else:
                    on_aside(reply)
            raise _Over
        except _Over as over:
            return self.last_words(over.outcome)._replace(printed=printed)

    def reply(self, clock: "_Clock", seconds: float) -> Outcome | replies.Aside:
        while not self.lines:
            if self.closed or len(self.partial) > replies.byte_limit(self.job["entries"]):
                raise _Over
            self.listen(TICK)
            if clock.tick_is_due():
                self.enforce(clock, seconds)
        try:
            reply = replies.decode(self.lines[0], self.job["entries"])
        except replies.Garbled:
            raise _Over from None
        self.lines.popleft()
        return reply

    def listen(self, timeout: float) -> None:
        data = self.process.receive(timeout)
        self.closed = data == b""
        if data:
            self.partial += data
            if b"\n" in data:
                *lines, rest = bytes(self.partial).split(b"\n")
                self.lines += lines
                self.partial[:] = rest

    def enforce(self, clock: "_Clock", seconds: float) -> None:
        self.on_tick()
        usage = self.process.usage()
        clock.tick(usage.runnable)
        breach = None
        if usage.threads > MAX_THREADS:
            breach = Outcome("breach", message=f"started over {MAX_THREADS} threads")
        elif usage.memory_mb > self.job["memory_mb"] + 100:  # the interpreter's own is free
            breach = self.out_of_memory()
        elif scratch.overfull(self.process.scratch):
            breach = Outcome("breach", message=scratch.OVERFULL)
        elif clock.is_over(seconds):
            breach = Outcome("timeout", message=f"ran for over {seconds:g} s")
        if breach:
            # The worker runs ahead of us: if this call has ended, what we saw was a later one's.
            if not self.closed and not self.lines:
                self.listen(0)
            if not self.lines:
                raise _Over(breach)

    def out_of_memory(self) -> Outcome:
        return Outcome("breach", message=f"used over {self.job['memory_mb']} MB of memory")

    def last_words(self, outcome: Outcome | None) -> Outcome:
        """End the worker, and add the line from the stack that it dumps as it dies."""
        dumps = outcome is None or outcome.kind == "timeout"
        if outcome and dumps and sys.platform != "win32":
            with suppress(OSError):
                os.kill(self.process.pid, signal.SIGUSR1)
        deadline = time.monotonic() + 0.2
        while dumps and not self.closed and time.monotonic() < deadline and len(self.lines) < 300:
            if len(self.partial) > 2**16:
                break
            self.listen(TICK)
        ended = self.closed
        self.stop()
        outcome = outcome or Outcome("crashed", message=_cause(self.exit_code if ended else None))
        if dumps and (place := _STACK_LINE.search(b"\n".join(self.lines)[: 2**16])):
            return outcome._replace(frames=(Frame(int(place[1] or 0), int(place[2])),))
        return outcome


def _cause(exit_code: int | None) -> str:
    if exit_code is None:
        return "wrote to the grader's own connection"
    if exit_code >= 0:
        return f"ended the process (exit code {exit_code}) instead of returning"
    return f"crashed the process ({signal.strsignal(-exit_code) or 'unknown signal'})"


class _Clock:
    """Charges a call for computing and for sleeping, but not for waiting its turn on a core."""

    def __init__(self, process: Process, grace: float) -> None:
        self.process, self.grace = process, grace
        self.cpu_at_start = process.cpu_seconds()
        self.last_tick = time.monotonic()
        self.blocked = self.wall = 0.0

    def tick_is_due(self) -> bool:
        return time.monotonic() - self.last_tick >= TICK

    def tick(self, runnable: bool) -> None:
        now = time.monotonic()
        # One sample cannot speak for a long gap, in which the grader itself was held up.
        interval, self.last_tick = min(now - self.last_tick, 2 * TICK), now
        self.wall += interval
        self.blocked += 0 if runnable else interval

    def spent(self) -> float:
        return self.process.cpu_seconds() - self.cpu_at_start + self.blocked

    def is_over(self, seconds: float) -> bool:
        allowed = seconds + self.grace
        return self.spent() > allowed or self.wall > WALL_FACTOR * max(allowed, 1)
