"""The worker's end of the wire."""

import io
import json
import os
from _thread import RLock  # importing threading slows every fork
from collections.abc import Sequence
from typing import Any

from grader.model.outcome import Outcome
from grader.run.protocol import KEPT_PRINTED_BYTES, Event, Hello, Request
from grader.run.worker.inputs import RequestReader

MAX_PRINTED_BYTES = 8 * 2**20
MAX_PRINTED_LINES = 200_000
_JOINED_BYTES = 2**14  # below this, copying arrays into one write is quicker than several writes

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def message(fields: Sequence[object], arrays_size: int = 0) -> bytes:
    text = to_json(fields)
    return f"{len(text)} {arrays_size}\n{text}".encode()


def outcome_message(outcome: Outcome) -> bytes:
    return message(
        [outcome.kind, outcome.message, outcome.frames, outcome.exception, outcome.script_line]
    )


def value_message(tree: object, arrays: list[Any]) -> list[Any]:
    """In pieces, so that a large array need not be copied."""
    return [message(["returned", tree], sum(map(len, arrays))), *arrays]


class Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.requests = io.BufferedReader(io.FileIO(incoming, closefd=False))
        self.descriptor = outgoing
        self.lock = RLock()  # the learner's threads may print during a reply

    def receive(self) -> Request:
        request: Request = RequestReader(self.requests).load()
        return request

    def send_hello(self, hello: Hello) -> None:
        self.write(message(["hello", *hello]))

    def send_event(self, event: Event) -> None:
        self.write(message(event))

    def send_outcome(self, outcome: Outcome) -> None:
        self.write(outcome_message(outcome))

    def send_value(self, tree: object, arrays: list[Any]) -> None:
        pieces = value_message(tree, arrays)
        with self.lock:
            for piece in [b"".join(pieces)] if sum(map(len, arrays)) < _JOINED_BYTES else pieces:
                self.write(piece)

    def write(self, data: bytes) -> None:
        rest = memoryview(data)
        with self.lock:
            while rest:
                rest = rest[os.write(self.descriptor, rest) :]


class Printed(io.RawIOBase):
    """Forwards the start of what is printed at once, so that it survives a crash or a timeout."""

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
            self.channel.send_event(Event("printed", kept.decode(errors="replace")))
        self.size += len(data)
        self.lines += 1
        if self.size > MAX_PRINTED_BYTES or self.lines > MAX_PRINTED_LINES:
            limit = f"{MAX_PRINTED_LINES:,} lines or {MAX_PRINTED_BYTES >> 20} MB"
            self.channel.send_outcome(Outcome("breach", message=f"printed over {limit}"))
            os._exit(1)  # an exception could be swallowed
        return len(data)
