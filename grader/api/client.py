"""The learner's end of the pipes to the helper.

Each message is a line of JSON. A request has a `number`, an `action`, which is a method of the
helper's `Service`, and its `arguments`. The reply has that number, and a `value` or a `fault`.
`{"cancel": number}` gives up a request.
"""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import Any

from grader.course.folder import PACKAGE
from grader.fault import Fault

_STOPPED = "The grader's process stopped. Run this again, which starts a new one."


class Client:
    def __init__(self) -> None:
        self.owner = os.getpid()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "grader.api.helper"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=os.path.dirname(PACKAGE),  # where no learner's math.py shadows the real one
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            # Jupyter interrupts a kernel by signalling its whole group.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.numbers = count(1)
        self.waiting: dict[int, Future[Any]] = {}
        self.lock = threading.Lock()
        self.has_stopped = False
        threading.Thread(target=self.listen, daemon=True).start()

    @property
    def is_usable(self) -> bool:
        return self.owner == os.getpid() and not self.has_stopped and self.process.poll() is None

    def ask(self, action: str, **arguments: Any) -> Any:
        number = next(self.numbers)
        reply = self.waiting[number] = Future()
        try:  # from before it is sent, since the helper may begin before this thread runs again
            self.send({"number": number, "action": action, "arguments": arguments})
            if self.has_stopped:
                raise Fault(_STOPPED)
            return reply.result()
        except KeyboardInterrupt:
            self.send({"cancel": number})
            raise

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        with self.lock, suppress(OSError):  # `listen` sees to a helper that has gone
            # It starts a line too, since an interrupt may have cut the last one short.
            self.process.stdin.write(f"\n{json.dumps(message)}\n".encode())
            self.process.stdin.flush()

    def listen(self) -> None:
        assert self.process.stdout
        # Unbuffered, since a thread that holds a buffer's lock would upset Python's exit.
        descriptor, unread = self.process.stdout.fileno(), b""
        while data := os.read(descriptor, 2**20):
            *lines, unread = (unread + data).split(b"\n")
            for message in map(json.loads, lines):
                reply = self.waiting.pop(message["number"])
                if "fault" in message:
                    reply.set_exception(Fault(message["fault"]))
                else:
                    reply.set_result(message["value"])
        self.has_stopped = True
        while self.waiting:
            self.waiting.popitem()[1].set_exception(Fault(_STOPPED))


_clients: list[Client] = []  # the last is in use


def client() -> Client:
    if not (_clients and _clients[-1].is_usable):
        _clients.append(Client())
    return _clients[-1]
