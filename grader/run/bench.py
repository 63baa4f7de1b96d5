"""Tries many edits of one program in one worker.

A Survey is answered with a row for each edit: the fields of a Listed. From then on both sides
know an edit by its number. A Trial is answered with a row for each set of edits, which holds its
steps and then the position of each script's outcome among the distinct ones that follow.
"""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.model.outcome import Outcome
from grader.model.program import Policy, Program, Script
from grader.run import protocol
from grader.run.protocol import Allowance, Event, Load, Survey, Trial
from grader.run.runner import Runner, likely_libraries
from grader.run.supervisor import Supervisor

EXHAUSTED = Outcome("timeout")
_ENTRIES_PER_ROW = 16
_WORKER_SECONDS = 0.005  # charged for starting one, so that restarts cannot go on for ever


class BenchStopped(Exception):
    """The worker died, broke the protocol or used up the time."""


class _WorkerEnded(BenchStopped):
    pass


class Listed(NamedTuple):
    """An edit, on the worker's word."""

    number: int
    module: int
    cell: int
    line: int
    family: str
    is_repeated: bool
    description: str  # only for an author
    links: tuple[int, ...]  # the lines that make what its statement uses, or use what that makes


class Tried(NamedTuple):
    steps: int
    outcomes: list[Outcome]  # one for each script. Equal ones in a trial are the same object


class Bench:
    def __init__(self, program: Program, policy: Policy, runner: Runner, seconds: float) -> None:
        """`seconds` are for all the work together: the worker's, and the grader's meanwhile."""
        self.program, self.policy, self.runner, self.seconds = program, policy, runner, seconds
        self.worker: Supervisor | None = None
        self.surveys: list[Survey] = []
        self.count = 0
        self.checked: dict[bytes, Any] = {}  # what a custom check said, by a digest of the answer
        self.own_seconds = time.thread_time()
        self.is_careful = False  # once an edit has ended a worker
        self.sets_begun = 0

    def __enter__(self) -> "Bench":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        """Leave the runner free for other work. The next request starts another worker."""
        if self.worker:
            self.worker.stop()
            self.worker = None

    def started(self) -> Supervisor:
        if self.worker:
            return self.worker
        launcher = self.runner.warm_for(likely_libraries(self.program, self.policy), self.policy)
        self.worker = worker = self.runner.start_worker(launcher, self.policy)
        self.charge(_WORKER_SECONDS)
        worker.begin([], [Load(0, self.program, "needed"), *self.surveys], tries_edits=True)
        self.reply(("ready",), 0)
        for survey in self.surveys:  # so that it numbers the edits as the last one did
            self.rows(survey.most)
        return worker

    def reply(self, kinds: tuple[str, ...], entries: int) -> Outcome:
        assert self.worker
        seconds, started = self.seconds, time.monotonic()
        outcome = self.worker.outcome(kinds, entries, [seconds], seconds, self.on_event)
        self.charge(self.worker.spent if outcome.kind in kinds else time.monotonic() - started)
        if outcome.kind in ("crashed", "breach"):
            self.release()
            raise _WorkerEnded
        if outcome.kind not in kinds:
            raise self.stopped()
        return outcome

    def charge(self, seconds: float) -> None:
        before, self.own_seconds = self.own_seconds, time.thread_time()
        self.seconds -= seconds + self.own_seconds - before
        if self.seconds <= 0:
            raise self.stopped()

    def on_event(self, event: Event) -> None:
        self.sets_begun += event.kind == "note"

    def stopped(self) -> BenchStopped:
        self.release()
        return BenchStopped()

    def rows(self, most: int, width: int = _ENTRIES_PER_ROW) -> list[Any]:
        rows = self.reply(("returned",), most * width).value
        if type(rows) is not list or len(rows) > most:
            raise self.stopped()
        return rows

    def survey(self, request: Survey) -> list[Listed]:
        self.started().send([request])
        listed = []
        for number, row in enumerate(self.rows(request.most), self.count):
            match row:
                case [int(), int(), int(), str(family), bool(), str(), list(links)] if (
                    family in request.families and all(type(line) is int for line in links)
                ):
                    listed.append(Listed._make([number, *row[:-1], tuple(links)]))
                case _:
                    raise self.stopped()
        self.surveys.append(request)
        self.count += len(listed)
        return listed

    def trial(
        self,
        scripts: Sequence[Script],
        edit_sets: Sequence[tuple[int, ...]],
        allowance: Allowance,
        is_strict: bool = False,
    ) -> list[Tried]:
        """A set of edits that ends the worker counts as exhausted."""
        remaining = dict(enumerate(edit_sets))
        results: dict[int, Tried] = {}
        while remaining and not results:
            worker, self.sets_begun = self.started(), 0
            sets = tuple(remaining.values())
            worker.send([Trial(encoded(scripts), sets, allowance, is_strict, self.is_careful)])
            try:
                results = dict(zip(remaining, self.results(scripts, len(sets)), strict=True))
            except _WorkerEnded:
                if self.is_careful:
                    del remaining[list(remaining)[min(self.sets_begun, len(sets)) - 1]]
                self.is_careful = True
        ended = Tried(allowance.steps, [EXHAUSTED] * len(scripts))
        return [results.get(position, ended) for position in range(len(edit_sets))]

    def results(self, scripts: Sequence[Script], sets: int) -> list[Tried]:
        rows = self.rows(sets, len(scripts) + 2)
        most = len(scripts) * sets
        if len(rows) != sets or not all(_is_row(r, len(scripts), most) for r in rows):
            raise self.stopped()
        count = 1 + max((position for row in rows for position in row[1:]), default=-1)
        entries = max(script.entries for script in scripts)
        replies = (self.reply(("returned", "raised", "refused"), entries) for _ in range(count))
        distinct = [EXHAUSTED if o.kind == "refused" and o.exception else o for o in replies]
        return [
            Tried(steps, [distinct[p] for p in row] + [EXHAUSTED] * (len(scripts) - len(row)))
            for steps, *row in rows
        ]


def encoded(scripts: Sequence[Script]) -> tuple[bytes, ...]:
    return tuple(map(protocol.encode, scripts))


def _is_row(row: Any, scripts: int, most: int) -> bool:
    if type(row) is not list or not 0 < len(row) <= scripts + 1:
        return False
    return all(type(n) is int and n >= 0 for n in row) and all(n < most for n in row[1:])
