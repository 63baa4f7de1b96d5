"""How a worker comes to exist. Each public function here is the body of a fresh interpreter."""

import _signal  # type: ignore[import-not-found]  # `signal` and `socket` cost 10 ms of start-up
import _socket
import gc
import importlib
import marshal
import os
import site
import sys
from contextlib import suppress
from typing import NoReturn

from grader.run import scratch
from grader.run.worker import seeding
from grader.run.worker.channel import Channel
from grader.run.worker.session import Session

if sys.platform == "linux":
    from grader.run.sandbox.confinement import Confinement

CONTROL, WIRE = 3, 4  # descriptors


def warm_parent(folder: str, libraries: list[str], search_path: list[str]) -> NoReturn:
    """Fork a confined worker for each socket that arrives, and clean up if the grader dies."""
    os.closerange(WIRE, 2**16)
    os.dup2(0, WIRE)  # held for the workers
    control = _socket.socket(fileno=CONTROL)
    try:
        scratch.create(folder)
        loaded = _preload(libraries, search_path)
        confinement = Confinement(folder, loaded)
        session = Session(Channel(WIRE, WIRE))
        gc.freeze()  # a collection in a worker would otherwise copy every page
        control.send(marshal.dumps({"loaded": loaded, "protections": confinement.protections}))
        while _fork_worker(control, confinement, session):
            pass
    except Exception as error:
        with suppress(OSError):
            control.send(marshal.dumps({"fault": str(error)}))
    finally:
        scratch.remove(folder)
        os._exit(0)


def _fork_worker(control: _socket.socket, confinement: "Confinement", session: Session) -> bool:
    memory_mb, attached, _, _ = control.recvmsg(16, _socket.CMSG_LEN(4))
    if not attached:
        return False
    wire = int.from_bytes(attached[0][2], sys.byteorder)
    if (pid := os.fork()) == 0:
        try:
            os.dup2(wire, WIRE)
            os.close(wire)
            os.close(CONTROL)
            try:
                confinement.enter(int(memory_mb))
            except OSError as error:
                session.channel.send("fault", str(error))
            else:
                session.serve()
        finally:
            os._exit(1)
    os.close(wire)
    try:
        control.recv(1)  # the order to stop, or the grader's death
    finally:
        _kill(pid)
        status = os.waitpid(pid, 0)[1]
    control.send(marshal.dumps(os.waitstatus_to_exitcode(status)))
    return True


def spawned_worker(folder: str, libraries: list[str], search_path: list[str]) -> NoReturn:
    channel = Channel(os.dup(0), os.dup(1))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    try:
        os.chdir(scratch.path_in(folder))
        channel.send("loaded", _preload(libraries, search_path))
    except Exception as error:
        channel.send("fault", str(error))
    else:
        Session(channel).serve()
    finally:
        os._exit(1)


def janitor(folder: str, *_: object) -> NoReturn:
    """Learn each spawned worker's id, and clean up after the last one if the grader dies."""
    scratch.create(folder)
    print(flush=True)
    pid = 0
    for line in sys.stdin:
        pid = int(line)
    if pid:
        _kill(pid)
    scratch.remove(folder)
    os._exit(0)


def _kill(pid: int) -> None:
    with suppress(OSError):
        os.kill(pid, getattr(_signal, "SIGKILL", _signal.SIGTERM))
    if sys.platform != "win32":
        with suppress(OSError):  # and whatever it started, where nothing prevents that
            os.killpg(pid, _signal.SIGKILL)


def _preload(libraries: list[str], search_path: list[str]) -> list[str]:
    """Import the libraries, then leave only the standard library on the path. Name what came."""
    standard = sys.path[:]
    sys.path += search_path
    for name in libraries:
        importlib.import_module(name)
    if numpy := sys.modules.get("numpy"):
        # BLAS maps its buffers on first use, and ends the process if a memory limit refuses them.
        numpy.linalg.eigh(numpy.cov(numpy.eye(3)))
    sys.path[:] = standard
    site.setquit()  # exit() and help(), which `python -S` leaves out
    site.sethelper()
    seeding.take_over_entropy()
    gc.freeze()
    gc.enable()
    ours = {"grader", "__main__", *sys.stdlib_module_names}
    return sorted({name for name in sys.modules if "." not in name} - ours)
