"""Runs programs. Three kinds of process take part:

    grader ---control socket--- warm parent ---fork--- worker
       \\_______________ a new socket for each _______/

The grader holds the answers and never runs learner code. There is one warm parent for each set of
libraries: a new interpreter with an empty environment, which sees no code, input or answer. It
forks a worker for each run, kills it on request, and cleans up if the grader dies. The worker
confines itself, and only then reads the program. Where forking is unsafe, spawned.py starts
workers that speak the same protocol.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from grader.fault import Fault
from grader.model.outcome import Import, Outcome, Run
from grader.model.program import Policy, Program, Task
from grader.run import boot, scratch
from grader.run.attempt import Attempt, NeedsLibrary
from grader.run.process import Launcher
from grader.run.protocol import Request
from grader.run.supervisor import Supervisor
from grader.syntax.scanning import seems_to_import

MAX_PARENTS = 8  # one with torch holds 300 MB
_BUILT_ON_NUMPY = {"torch", "scipy", "pandas", "sklearn", "matplotlib", "jax"}
# NumPy loads each of these on first use, which takes longer than all the rest of a worker's life.
_LAZY_PARTS = {"numpy.ma", "numpy.random"}
_LOADS_BEFORE_PRELOADING = 8  # by then they have cost as much as a new parent would
_ALWAYS = "process", "time", "memory"
FULL_PROTECTION = (*_ALWAYS, "files", "network", "programs", "signals")


class Runner:
    def __init__(self, started: Mapping[frozenset[str], boot.Parent] = {}) -> None:
        """`started` are warm parents that were set going before this module was imported."""
        self.launchers = {modules: _launcher(modules, started[modules]) for modules in started}
        self.on_tick: Callable[[], None] = lambda: None  # may raise, to abandon a slow run
        self.protections: tuple[str, ...] = ()  # known after the first run
        self.late_loads: Counter[str] = Counter()  # how many workers loaded each lazy part

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self.launchers:
            self.launchers.popitem()[1].close()

    def warm(self, modules: Iterable[str]) -> Launcher:
        """The launcher of workers that have these modules. It gets ready in the background."""
        key = frozenset(modules)
        launcher = self.launchers.pop(key) if key in self.launchers else _launcher(key)
        self.launchers[key] = launcher  # the one used last goes last
        if len(self.launchers) > MAX_PARENTS:
            self.launchers.pop(next(iter(self.launchers))).close()
        return self.launchers[key]

    def warm_for(self, libraries: Iterable[str], policy: Policy) -> Launcher:
        wanted = {*libraries, *policy.required}
        if wanted & _BUILT_ON_NUMPY:  # so that runs which name it and runs which do not share one
            wanted.add("numpy")
        if policy.is_trusted and not wanted and frozenset() not in self.launchers:
            # The instructor's code does not mind NumPy, and another interpreter costs 30 ms.
            wanted = {"numpy"} if frozenset(["numpy"]) in self.launchers else wanted
        parts = [name for name in policy.preload if name.partition(".")[0] in wanted]
        return self.warm([*wanted, *parts])

    def warm_for_a_run(self, libraries: Iterable[str], policy: Policy) -> Launcher:
        """With the lazy parts that many workers have loaded.

        A bench does without them, since it would have to reseed numpy.random for every edit.
        """
        popular = (name for name, n in self.late_loads.items() if n >= _LOADS_BEFORE_PRELOADING)
        return self.warm_for(libraries, policy._replace(preload=(*policy.preload, *popular)))

    def require_sandbox(self) -> None:
        """For strangers' code: refuse to go on where it cannot be confined."""
        launcher = next(iter(self.launchers.values()), None) or self.warm([])
        launcher.wait()
        self.protections = (*_ALWAYS, *launcher.protections)
        if lacking := [name for name in FULL_PROTECTION if name not in self.protections]:
            raise Fault(
                f"This machine cannot confine submissions (unprotected: {', '.join(lacking)}). "
                "Use Linux 5.13 or newer, or pass --no-sandbox if you trust the code."
            )

    def run(self, task: Task, policy: Policy, guess: bool = True) -> Run:
        if problem := task.program.source.problem:
            return Run(Outcome("refused", message=problem))
        return self.run_together([task], policy, guess)[0]

    def run_together(self, tasks: Sequence[Task], policy: Policy, guess: bool = True) -> list[Run]:
        """Run tasks in one worker, so they must all be one person's.

        The worker has as few libraries as they need, and all starts over when it asks for another.
        `guess` saves most such restarts, by reading the programs' text for imports.
        """
        programs = [task.program for task in tasks] if guess else []
        libraries = {name for program in programs for name in likely_libraries(program, policy)}
        asked: list[dict[str, Import]] = [{} for _ in tasks]
        while True:
            launcher = self.warm_for_a_run(libraries, policy)
            attempts = [Attempt(slot, task, policy) for slot, task in enumerate(tasks)]
            try:
                while unfinished := [attempt for attempt in attempts if not attempt.is_done]:
                    self.use_a_worker(launcher, unfinished, policy)
                break
            except NeedsLibrary as need:
                asked[need.slot][need.name] = need.detail
                libraries.add(need.name)
        for attempt, imports in zip(attempts, asked, strict=True):
            attempt.imports |= imports
        return [attempt.result(launcher.loaded) for attempt in attempts]

    def try_together(self, tasks: Sequence[Task], policy: Policy) -> list[Run | None]:
        """Give tasks one worker and no second chance. None is for each that it did not finish."""
        launcher = self.warm_for_a_run((), policy)
        attempts = [Attempt(slot, task, policy) for slot, task in enumerate(tasks)]
        with suppress(NeedsLibrary):
            self.use_a_worker(launcher, attempts, policy)
        return [each.result(launcher.loaded) if each.is_done else None for each in attempts]

    def start_worker(self, launcher: Launcher, policy: Policy) -> Supervisor:
        launcher.wait()
        scratch.provide(launcher.folder, policy.files)
        return Supervisor(launcher, policy, self.on_tick)

    def use_a_worker(self, launcher: Launcher, attempts: list[Attempt], policy: Policy) -> None:
        self.on_tick()  # between runs too, since a search is made of many short ones
        worker = self.start_worker(launcher, policy)
        try:
            _serve(worker, attempts)
        finally:
            worker.stop()
        self.protections = (*_ALWAYS, *launcher.protections)
        self.late_loads.update(_LAZY_PARTS.intersection(worker.late_modules))
        # On a full disk, the program may have failed through no fault of its own.
        scratch.require_room(launcher.folder)


def _serve(worker: Supervisor, attempts: list[Attempt]) -> None:
    """Run pending scripts for as long as this worker lives."""
    visible = [(attempt, attempt.pending(hidden=False)) for attempt in attempts]
    preload = [name for attempt in attempts for name in attempt.preload]
    if all(attempt.load and not indices for attempt, indices in visible):
        worker.knows_secrets = True
        preload += [name for attempt in attempts for name in attempt.secret_preload]
    requests: list[Request] = []
    for attempt, indices in visible:
        requests += [attempt.load_request(), *attempt.calls(indices)]
    worker.begin(preload, requests)
    ready = []
    for attempt, indices in visible:
        if attempt.receive_load(worker):
            ready.append(attempt)
            attempt.receive_outcomes(worker, indices)
        if not worker.is_alive:
            return
    # Only now, so that no visible reply can carry a hidden input.
    worker.knows_secrets = True
    hidden = [(attempt, attempt.pending(hidden=True)) for attempt in ready]
    worker.send(call for attempt, indices in hidden for call in attempt.calls(indices))
    for attempt, indices in hidden:
        attempt.receive_outcomes(worker, indices)


def likely_libraries(program: Program, policy: Policy) -> set[str]:
    code = b"\n".join(module.source.code for module in program.modules)
    return {name for name in policy.libraries if seems_to_import(code, name)}


def _launcher(modules: frozenset[str], started: boot.Parent | None = None) -> Launcher:
    if boot.can_fork():
        from grader.run.forked import WarmParent

        return WarmParent(started or boot.start_parent(modules))
    from grader.run.spawned import Spawner

    return Spawner(modules)
