"""Starts the interpreters that workers come from.

NumPy's import is the longest step of a run, so it begins before the grader has imported anything
else. That is why this module uses only what Python has loaded anyway.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import sys

_SAFE_VARIABLES = "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT"  # Python may not start without them
_BOOT = """import gc, sys; gc.disable(); sys.path[:] = [*filter(None, sys.path), {home!r}]
from grader.run.worker import start
sys.path.pop(); start.{role}({folder!r}, {libraries!r}, {search_path!r})"""

Parent = tuple[int, int, str]  # its process id, our end of its control socket, and its folder
head_starts: dict[frozenset[str], Parent] = {}  # until a Runner adopts them


def can_fork() -> bool:
    return sys.platform == "linux" and os.environ.get("EIGENGRADE_START") != "spawn"


def start_parent(libraries: frozenset[str]) -> Parent:
    folder = new_folder_name()
    arguments = command("warm_parent", folder, libraries)
    ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    pid = os.posix_spawn(
        arguments[0],
        arguments,
        environment(),
        file_actions=[
            (os.POSIX_SPAWN_DUP2, theirs.fileno(), 3),
            *((os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_RDWR, 0) for number in (0, 1, 2)),
        ],
        setsid=True,  # so that it survives a signal to the grader's group, and cleans up
        setsigdef=[_signal.SIGUSR1, _signal.SIGCHLD],
        setsigmask=[],
    )
    theirs.close()
    return pid, ours.detach(), folder


def new_folder_name() -> str:
    """Only a name: the process that creates the folder is the one that outlives a killed grader."""
    candidates = *map(os.environ.get, ("TMPDIR", "TEMP", "TMP")), "/tmp"
    usable = (path for path in candidates if path and os.access(path, os.W_OK))
    return os.path.join(os.path.realpath(next(usable, ".")), f"eigengrade-{os.urandom(8).hex()}")


def command(role: str, folder: str, libraries: frozenset[str]) -> list[str]:
    boot = _BOOT.format(
        home=os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__)))),
        role=role,
        folder=folder,
        libraries=sorted(libraries),
        # The working directory may hold a stranger's numpy.py, and libraries load unconfined.
        search_path=[path for path in sys.path if os.path.abspath(path) != os.getcwd()],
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
