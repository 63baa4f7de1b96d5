"""Where jobs run: in processes on this machine, or on a Dask cluster."""

import gc
import importlib
import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from grader.classroom.job import Setting, close_runners, require_version
from grader.fault import Fault

Label = TypeVar("Label")
Job = TypeVar("Job")
Product = TypeVar("Product")
Step = Callable[[Setting, Any], Any]  # a module's function, so that it can be sent by name
_setting: Setting


class Pool(NamedTuple):
    submit: Callable[[Step, Any], Future[Any]]
    window: int  # how many jobs to keep in flight: enough to stay busy, and no more in memory


def results(
    pool: Pool, step: Callable[[Setting, Job], Product], jobs: Iterable[tuple[Label, Job]]
) -> Iterator[tuple[Label, Product]]:
    """Each result as soon as it is finished, so that one slow learner holds up nobody."""
    finished: SimpleQueue[Future[Product]] = SimpleQueue()
    labels: dict[Future[Product], Label] = {}

    def take() -> tuple[Label, Product]:
        future = finished.get()
        return labels.pop(future), future.result()

    for label, job in jobs:
        future = pool.submit(step, job)
        labels[future] = label
        future.add_done_callback(finished.put)
        while len(labels) >= pool.window or not finished.empty():
            yield take()
    while labels:
        yield take()


@contextmanager
def local_pool(setting: Setting, jobs: int | None) -> Iterator[Pool]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    watched, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs or cores, context, _start, (setting, watched, held))
    try:
        yield Pool(lambda step, job: executor.submit(_take, step, job), 4 * (jobs or cores))
        executor.shutdown()
    except BrokenExecutor:
        raise Fault("A grading process was killed. Run the same command to resume.") from None
    finally:
        held.close()
        watched.close()
        executor.shutdown(cancel_futures=True)


def _start(setting: Setting, watched: Connection, held: Connection) -> None:
    global _setting
    _setting = setting
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.util.Finalize(None, close_runners, exitpriority=0)
    held.close()

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            watched.recv_bytes()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _take(step: Step, job: Any) -> Any:
    return step(_setting, job)


@contextmanager
def dask_pool(setting: Setting, address: str) -> Iterator[Pool]:
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        raise Fault(
            '--dask needs an extra. In the eigengrade clone: pip install ".[dask]"'
        ) from None
    try:
        client = distributed.Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise Fault(f"Could not reach a Dask scheduler at {address}: {error}") from None
    with client:
        # The scheduler unpacks each job too, so it needs eigengrade as the workers do.
        for who, run in ("The Dask scheduler", client.run_on_scheduler), ("A worker", client.run):
            try:
                run(require_version, setting.grader)
            except (ImportError, AttributeError):
                raise _not_installed(who) from None
        # A task's result, unlike scattered data, is made again if the worker that held it dies.
        shared = client.submit(_Sealed(setting).open, pure=False)
        try:
            yield Pool(
                lambda step, job: client.submit(_Sealed((step, job)).take, shared, pure=False),
                4 * max(sum(client.nthreads().values()), 4),
            )
        except distributed.KilledWorker:
            raise Fault("Dask workers keep dying. Run the same command to resume.") from None
        except ImportError:  # on one that joined later
            raise _not_installed("A worker") from None
        client.run(close_runners, on_error="ignore")


def _not_installed(who: str) -> Fault:
    return Fault(
        f"{who} does not have this version of eigengrade. "
        "Install it on the scheduler and on every worker."
    )


class _Sealed:
    """Dask rebuilds the tuples and dicts that it finds in arguments. It leaves this alone."""

    def __init__(self, content: Any) -> None:
        self.content = content

    def open(self) -> Any:
        return self.content

    def take(self, setting: Setting) -> Any:
        step, job = self.content
        return step(setting, job)
