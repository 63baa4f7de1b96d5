"""Workers on macOS and Windows: a new interpreter each time, with limits but no confinement."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

from grader.fault import Fault
from grader.run import scratch
from grader.run.boot import command, environment, new_folder_name
from grader.run.process import Usage


def _spawn(role: str, folder: str, modules: frozenset[str]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command(role, folder, modules),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment(),
        # Out of reach of Ctrl-C, so that the janitor lives to clean up.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class Spawner:
    def __init__(self, modules: frozenset[str]) -> None:
        self.modules = modules
        self.folder = new_folder_name()
        self.loaded: frozenset[str] = frozenset()
        self.protections: list[str] = []
        self.janitor = _spawn("janitor", self.folder, frozenset())
        assert self.janitor.stdout
        self.janitor.stdout.readline()  # the folder now exists
        self.next = self.spawn()

    def spawn(self) -> subprocess.Popen[bytes]:
        return _spawn("spawned_worker", self.folder, self.modules)

    def tell_janitor(self, pid: int) -> None:
        assert self.janitor.stdin
        os.write(self.janitor.stdin.fileno(), b"%d\n" % pid)

    def wait(self) -> None:
        """There are no protections to wait for."""

    def start(self) -> "Spawned":
        # One worker always waits, already warm. It ends by itself if the grader dies.
        worker, self.next = self.next, self.spawn()
        self.tell_janitor(worker.pid)
        assert worker.stdout
        kind, detail = json.loads(worker.stdout.readline() or '["fault", "it ended at once"]')
        if kind == "fault":
            worker.communicate()
            raise Fault(f"Could not start a worker: {detail}.")
        self.loaded = frozenset(detail)
        return Spawned(self, worker)

    def close(self) -> None:
        self.next.kill()
        self.next.communicate()
        self.janitor.communicate()


class Spawned:
    """Pipes cannot be polled on Windows, so a thread serves each one."""

    def __init__(self, spawner: Spawner, worker: subprocess.Popen[bytes]) -> None:
        self.pid = worker.pid
        self.spawner = spawner
        self.worker = worker
        self.scratch = scratch.path_in(spawner.folder)
        self.outgoing: queue.Queue[bytes] = queue.Queue()
        self.incoming: queue.Queue[bytes] = queue.Queue(maxsize=16)
        self.stopped = False
        self.cpu_then = 0.0
        self.memory_at_start = psutil.Process(self.pid).memory_info().rss
        for pump in (self.write, self.read):
            threading.Thread(target=pump, daemon=True).start()

    def write(self) -> None:
        assert self.worker.stdin
        with suppress(OSError), self.worker.stdin as pipe:
            while data := self.outgoing.get():
                pipe.write(data)
                pipe.flush()

    def read(self) -> None:
        assert self.worker.stdout
        with self.worker.stdout as pipe:
            while not self.stopped and (data := pipe.read1(2**16)):  # type: ignore[attr-defined]
                self.incoming.put(data)
        if not self.stopped:
            self.incoming.put(b"")

    def send(self, data: bytes) -> None:
        if data:  # nothing is the signal to stop
            self.outgoing.put(data)

    def receive(self, timeout: float) -> bytes | None:
        try:
            return self.incoming.get(timeout=timeout)
        except queue.Empty:
            return None

    def cpu_seconds(self) -> float:
        with suppress(psutil.Error):
            return sum(psutil.Process(self.pid).cpu_times()[:2])
        return self.cpu_then

    def usage(self) -> Usage:
        # These systems do not say whether a thread waits for a core. One that made no progress
        # while a core stood idle did not.
        before, self.cpu_then = self.cpu_then, self.cpu_seconds()
        runnable = self.cpu_then > before or min(psutil.cpu_percent(percpu=True)) > 60
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            grown = process.memory_info().rss - self.memory_at_start
            return Usage(runnable, process.num_threads(), grown / 2**20)
        return Usage(runnable, 0)

    def is_exiting(self) -> bool:
        return self.worker.poll() is not None

    def stop(self) -> int:
        self.stopped = True
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.worker.pid, signal.SIGKILL)
        self.worker.kill()
        code = self.worker.wait()
        self.spawner.tell_janitor(0)
        self.outgoing.put(b"")
        while self.receive(0) is not None:  # frees the reading thread
            pass
        scratch.empty(self.scratch)
        return code
