"""Runs submissions. Three kinds of process take part:

    grader ---control socket--- warm parent ---fork--- worker
       \\_______________ a new socket for each _______/

The grader holds the answers and never runs learner code. There is one warm parent for each set of
libraries: a new interpreter with an empty environment, which sees no code, input or answer. It
forks a worker for each run, kills it on request, and cleans up if the grader dies. The worker
confines itself, and only then reads the submission. Where forking is unsafe, spawned.py starts
workers that speak the same protocol.
"""

from collections.abc import Callable, Iterable, Sequence

from grader.course.model import Case, Exercise
from grader.course.submission import Submission
from grader.fault import Fault
from grader.run import boot
from grader.run.attempt import Attempt, NeedsLibrary, libraries_of
from grader.run.outcome import Import, Outcome, Run
from grader.run.process import Launcher

MAX_ENTRIES = 5_000_000
_ALWAYS = ["process", "time", "memory"]
FULL_PROTECTION = (*_ALWAYS, "files", "network", "programs", "signals")


class Runner:
    def __init__(self) -> None:
        self.launchers: dict[frozenset[str], Launcher] = {}
        self.on_tick: Callable[[], None] = lambda: None  # may raise, to abandon a slow run
        self.protections: tuple[str, ...] = ()  # known after the first run

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for libraries in list(boot.head_starts):  # guessed, but never needed
            self.warm(libraries)
        while self.launchers:
            self.launchers.popitem()[1].close()

    def warm(self, libraries: Iterable[str]) -> Launcher:
        key = frozenset(libraries)
        if key not in self.launchers:
            self.launchers[key] = _launcher(key)
        return self.launchers[key]

    def require_sandbox(self) -> None:
        """For strangers' code: refuse to go on where it cannot be confined."""
        launcher = self.warm([])
        launcher.wait()
        self.protections = (*_ALWAYS, *launcher.protections)
        if lacking := [name for name in FULL_PROTECTION if name not in self.protections]:
            raise Fault(
                f"This machine cannot confine submissions (unprotected: {', '.join(lacking)}). "
                "Use Linux 5.13 or newer, or pass --no-sandbox if you trust the code."
            )

    def run(
        self,
        exercise: Exercise,
        submission: Submission,
        cases: Sequence[Case],
        seed: int,
        entries: int = MAX_ENTRIES,
        guess: bool = True,
    ) -> Run:
        """Run with as few libraries as the submission needs, starting over when it asks for one."""
        if submission.problem:
            return Run(Outcome("refused", message=submission.problem))
        libraries = first_libraries(exercise, submission if guess else None)
        asked: dict[str, Import] = {}
        while True:
            launcher = self.warm(libraries)
            try:
                attempt = Attempt(
                    launcher, exercise, submission, cases, seed, entries, self.on_tick
                )
                run = attempt.run()
            except NeedsLibrary as need:
                asked[need.name] = need.detail
                libraries.add(need.name)
            else:
                self.protections = (*_ALWAYS, *launcher.protections)
                return run._replace(imports={**run.imports, **asked})


def first_libraries(exercise: Exercise, submission: Submission | None) -> set[str]:
    guessed = filter(submission.seems_to_import, libraries_of(exercise)) if submission else ()
    return {*guessed, *(["numpy"] if exercise.arrays else [])}


def _launcher(libraries: frozenset[str]) -> Launcher:
    if boot.can_fork():
        from grader.run.forked import WarmParent

        return WarmParent(libraries)
    from grader.run.spawned import Spawner

    return Spawner(libraries)
