"""The worker's end of the wire: marshalled requests in, one line of JSON for each reply out."""

import io
import json
import marshal
import os
from _thread import RLock  # importing threading slows every fork
from typing import Any

MAX_PRINTED_BYTES = 8 * 2**20
MAX_PRINTED_LINES = 200_000
KEPT_PRINTED_BYTES = 2000

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.requests = io.BufferedReader(io.FileIO(incoming, closefd=False))
        self.descriptor = outgoing
        self.lock = RLock()  # the learner's threads may print during a reply

    def receive(self) -> Any:
        size = int.from_bytes(self.requests.read(8), "little")
        return marshal.loads(self.requests.read(size))

    def send(self, *reply: object) -> None:
        data = memoryview(f"{_encode(reply)}\n".encode())
        with self.lock:
            while data:
                data = data[os.write(self.descriptor, data) :]


class Printed(io.RawIOBase):
    """Forwards the start of what a call prints at once, so that it survives a crash or timeout."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.size = self.lines = 0

    def restart(self) -> None:
        self.size = self.lines = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if self.size < KEPT_PRINTED_BYTES:
            kept = bytes(data[: KEPT_PRINTED_BYTES - self.size])
            self.channel.send("printed", kept.decode(errors="replace"))
        self.size += len(data)
        self.lines += 1
        if self.size > MAX_PRINTED_BYTES or self.lines > MAX_PRINTED_LINES:
            limit = f"{MAX_PRINTED_LINES:,} lines or {MAX_PRINTED_BYTES >> 20} MB"
            self.channel.send("breach", f"printed over {limit}", [])
            os._exit(1)  # an exception could be swallowed
        return len(data)
