"""Workers on Linux: forked from a warm parent, and confined."""

import marshal
import os
import select
import signal
import socket
import time
from contextlib import suppress
from typing import Any

from grader.fault import Fault
from grader.run import boot, scratch
from grader.run.process import Usage

_EXITING = 0x4  # among the flags in /proc/PID/stat


class WarmParent:
    def __init__(self, parent: boot.Parent) -> None:
        """Returns at once, so that the grader gets on with its own work meanwhile."""
        self.pid, self.control, self.folder = parent.pid, parent.control, parent.folder
        self.loaded: frozenset[str] = frozenset()
        self.protections: list[str] = []
        self.ready = False

    def receive(self) -> Any:
        message = self.control.recv(2**16)
        reply = marshal.loads(message) if message else {"fault": "its parent process ended"}
        if isinstance(reply, dict) and "fault" in reply:
            raise Fault(f"Could not start a worker: {reply['fault']}.")
        return reply

    def wait(self) -> None:
        if not self.ready:
            facts = self.receive()
            self.loaded, self.protections = frozenset(facts["loaded"]), facts["protections"]
            self.ready = True

    def start(self) -> "Forked":
        self.wait()
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [b"fork"], [theirs.fileno()])
        return Forked(self, ours)

    def close(self) -> None:
        self.control.close()
        os.kill(self.pid, signal.SIGKILL)  # any worker dies with it
        os.waitpid(self.pid, 0)
        scratch.remove(self.folder)


class Forked:
    def __init__(self, parent: WarmParent, wire: socket.socket) -> None:
        self.pid = 0
        self.parent = parent
        self.scratch = scratch.path_in(parent.folder)
        self.wire = wire
        self.unsent = memoryview(b"")
        self.poll = select.poll()
        wire.setblocking(False)

    def send(self, data: bytes) -> None:
        self.unsent = memoryview(bytes(self.unsent) + data if self.unsent else data)

    def receive(self, timeout: float) -> bytes | None:
        try:
            if self.unsent:
                with suppress(BlockingIOError):
                    self.unsent = self.unsent[self.wire.send(self.unsent, socket.MSG_NOSIGNAL) :]
        except ConnectionError:  # what it said last may still be there to read
            self.unsent = memoryview(b"")
        self.poll.register(self.wire, select.POLLIN | (select.POLLOUT if self.unsent else 0))
        self.poll.poll(timeout * 1000)
        try:
            return self.wire.recv(2**18)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def cpu_seconds(self) -> float:
        return time.clock_gettime(~self.pid << 3 | 2)  # what clock_getcpuclockid(3) computes

    def usage(self) -> Usage:
        threads = os.listdir(f"/proc/{self.pid}/task")
        return Usage(any(map(self.is_runnable, threads)), len(threads))

    def is_runnable(self, thread: str) -> bool:
        try:
            with open(f"/proc/{self.pid}/task/{thread}/stat", "rb") as file:
                return file.read().rpartition(b") ")[2].startswith(b"R")
        except OSError:  # it has just finished, so it was running
            return True

    def is_exiting(self) -> bool:
        with open(f"/proc/{self.pid}/stat", "rb") as file:
            fields = file.read().rpartition(b") ")[2].split()
        flags, threads = int(fields[6]), int(fields[17])
        return bool(flags & _EXITING) and threads == 1

    def stop(self) -> int:
        self.parent.control.send(b"!")
        code: int = self.parent.receive()
        self.wire.close()
        scratch.empty(self.scratch)
        return code
