"""What the two ways of starting a worker have in common."""

from typing import NamedTuple, Protocol


class Usage(NamedTuple):
    runnable: bool  # computing, or waiting for a core, rather than asleep or blocked
    threads: int
    memory_mb: float = 0  # beyond its start; measured only where the kernel sets no limit


class Process(Protocol):
    pid: int
    scratch: str

    def send(self, data: bytes) -> None:
        """Queue data without blocking."""

    def receive(self, timeout: float) -> bytes | None:
        """Some bytes, b"" once the worker has closed its end, or None if nothing came in time."""

    def cpu_seconds(self) -> float: ...

    def usage(self) -> Usage: ...

    def is_exiting(self) -> bool:
        """Whether its exit code is settled, so that stopping it can no longer be the cause."""

    def stop(self) -> int:
        """Kill it if it still runs, clear its scratch folder, and return its exit code."""


class Launcher(Protocol):
    """Starts workers that have one set of libraries."""

    folder: str
    loaded: frozenset[str]  # all that is within a worker's reach; known once one has started
    protections: list[str]

    def wait(self) -> None:
        """Block until the folder exists and `protections` is known."""

    def start(self) -> Process: ...

    def close(self) -> None: ...
