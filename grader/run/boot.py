"""Starts the interpreters that workers come from.

NumPy's import is the longest step of a run, so it begins before the grader has imported much else.
That is why this module imports next to nothing, not even `typing`.
"""

import os
import socket
import sys

CONTROL = 3  # the descriptor on which a warm parent takes its orders
IMPORT_ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_SAFE_VARIABLES = "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT"  # Python may not start without them
_BOOT = """import gc, sys; gc.disable(); sys.path[:] = [*filter(None, sys.path), {root!r}]
from grader.run.worker import start
sys.path.pop(); start.{role}({folder!r}, {modules!r}, {search_path!r})"""


class Parent:
    def __init__(self, pid: int, control: socket.socket, folder: str) -> None:
        self.pid, self.control, self.folder = pid, control, folder


def can_fork() -> bool:
    return sys.platform == "linux" and os.environ.get("EIGENGRADE_START") != "spawn"


def start_parent(modules: frozenset[str]) -> Parent:
    folder = new_folder_name()
    arguments = command("warm_parent", folder, modules)
    ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    with theirs:
        actions = [
            (os.POSIX_SPAWN_DUP2, theirs.fileno(), CONTROL),
            *((os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_RDWR, 0) for number in (0, 1, 2)),
        ]
        # It starts a session by itself, since conda-forge's Python has no `setsid` here.
        pid = os.posix_spawn(arguments[0], arguments, environment(), file_actions=actions)
    return Parent(pid, ours, folder)


def new_folder_name() -> str:
    """Only a name: the process that creates the folder is the one that outlives a killed grader."""
    candidates = *map(os.environ.get, ("TMPDIR", "TEMP", "TMP")), "/tmp"
    usable = (path for path in candidates if path and os.access(path, os.W_OK))
    return os.path.join(os.path.realpath(next(usable, ".")), f"eigengrade-{os.urandom(8).hex()}")


def command(role: str, folder: str, modules: frozenset[str]) -> list[str]:
    boot = _BOOT.format(
        root=IMPORT_ROOT,
        role=role,
        folder=folder,
        modules=sorted(modules),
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
