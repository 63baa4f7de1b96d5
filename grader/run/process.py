"""What the two ways of starting a worker have in common."""

import os
import sys
from typing import NamedTuple, Protocol

import grader

_SAFE_VARIABLES = "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT"  # Python may not start without them
_BOOT = """import gc, sys; gc.disable(); sys.path[:] = [*filter(None, sys.path), {home!r}]
from grader.run.worker import start
sys.path.pop(); start.{role}({folder!r}, {libraries!r}, {search_path!r})"""


class Usage(NamedTuple):
    runnable: bool  # computing, or waiting for a core, rather than asleep or blocked
    threads: int
    memory_mb: float = 0  # measured only where the kernel does not enforce the limit


class Process(Protocol):
    pid: int
    scratch: str

    def send(self, data: bytes) -> None:
        """Queue data without blocking."""

    def receive(self, timeout: float) -> bytes | None:
        """Some bytes, b"" once the worker has closed its end, or None if nothing came in time."""

    def cpu_seconds(self) -> float: ...

    def usage(self) -> Usage: ...

    def stop(self) -> int:
        """Kill it if it still runs, clear its scratch folder, and return its exit code."""


class Launcher(Protocol):
    """Starts workers that have one set of libraries."""

    loaded: frozenset[str]  # known once a worker has started
    protections: list[str]

    def wait(self) -> None:
        """Block until `protections` is known."""

    def start(self, memory_mb: int) -> Process: ...

    def close(self) -> None: ...


def new_folder_name() -> str:
    """Only a name: the process that creates the folder is the one that outlives a killed grader."""
    candidates = *map(os.environ.get, ("TMPDIR", "TEMP", "TMP")), "/tmp"
    usable = (path for path in candidates if path and os.access(path, os.W_OK))
    return os.path.join(os.path.realpath(next(usable, ".")), f"eigengrade-{os.urandom(8).hex()}")


def command(role: str, folder: str, libraries: frozenset[str]) -> list[str]:
    home = os.path.dirname(os.path.dirname(os.path.abspath(grader.__file__)))
    # The working directory may hold a stranger's numpy.py, and libraries load before confinement.
    search_path = [path for path in sys.path if os.path.abspath(path) != os.getcwd()]
    boot = _BOOT.format(
        home=home, role=role, folder=folder, libraries=sorted(libraries), search_path=search_path
    )
    return [sys.executable, "-S", "-c", boot]


def environment() -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _SAFE_VARIABLES if name in os.environ},
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the memory limit
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }
