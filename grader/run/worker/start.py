"""How a worker comes to exist. Each public function here is the body of a fresh interpreter."""

import gc
import json
import marshal
import os
import signal
import site
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from grader.run import scratch
from grader.run.boot import CONTROL
from grader.run.worker import libraries, seeding
from grader.run.worker.channel import Channel
from grader.run.worker.session import WorkerSession
from grader.run.worker.warm_up import warm_up

if sys.platform == "linux":
    from grader.run.sandbox.confinement import Confinement

WIRE = 4  # the descriptor on which a forked worker talks to the grader
_FORKS_BEFORE_WARM_UP = 8  # a single run takes fewer, and would not win the time back


def warm_parent(folder: str, modules: list[str], search_path: list[str]) -> NoReturn:
    """Fork a confined worker for each socket that arrives, and clean up if the grader dies."""
    os.setsid()  # so that it survives a signal to the grader's group
    for number in (signal.SIGUSR1, signal.SIGCHLD):  # whoever started the grader may ignore them
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    os.closerange(WIRE, 2**16)
    os.dup2(0, WIRE)  # held for the workers
    control = socket.socket(fileno=CONTROL)
    try:
        scratch.create(folder)
        reachable = _preload(modules, search_path, folder)
        confinement = Confinement(folder, reachable.paths)
        session = WorkerSession(Channel(WIRE, WIRE), reachable.specs)
        gc.freeze()  # a collection in a worker would otherwise copy every page
        facts = {"loaded": list(reachable.specs), "protections": confinement.protections}
        control.send(marshal.dumps(facts))
        forks = 0
        while _fork_worker(control, confinement, session):
            if (forks := forks + 1) == _FORKS_BEFORE_WARM_UP:
                warm_up(reachable.specs)
                gc.freeze()
    except Exception as error:
        with suppress(OSError):
            control.send(marshal.dumps({"fault": str(error)}))
    finally:
        scratch.remove(folder)
        os._exit(0)


def _fork_worker(
    control: socket.socket, confinement: "Confinement", session: WorkerSession
) -> bool:
    attached = socket.recv_fds(control, 16, 1)[1]
    if not attached:
        return False
    [wire] = attached
    if (pid := os.fork()) == 0:
        try:
            os.dup2(wire, WIRE)
            os.close(wire)
            os.close(CONTROL)
            session.serve(confinement.enter)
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


def spawned_worker(folder: str, modules: list[str], search_path: list[str]) -> NoReturn:
    channel = Channel(os.dup(0), os.dup(1))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    try:
        os.chdir(scratch.path_in(folder))
        reachable = _preload(modules, search_path, folder)
    except Exception as error:
        channel.write(f"{json.dumps(['fault', str(error)])}\n".encode())
    else:
        channel.write(f"{json.dumps(['loaded', list(reachable.specs)])}\n".encode())
        WorkerSession(channel, reachable.specs).serve(_stay_unconfined)
    finally:
        os._exit(1)


def _stay_unconfined(memory_mb: int, prepare: Callable[[], None] | None) -> None:
    """The grader watches a spawned worker's memory from outside."""
    if prepare:
        prepare()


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
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    if sys.platform != "win32":
        with suppress(OSError):  # and whatever it started, where nothing prevents that
            os.killpg(pid, signal.SIGKILL)


def _preload(modules: list[str], search_path: list[str], folder: str) -> libraries.Libraries:
    reachable = libraries.load(modules, search_path, folder)
    site.setquit()  # exit() and help(), which `python -S` leaves out
    site.sethelper()
    seeding.take_over_entropy()
    gc.freeze()
    gc.enable()
    return reachable
