"""One submission through all its cases, with a new worker whenever a case takes one down."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

from grader.course.model import Case, Exercise, Value
from grader.course.submission import Submission
from grader.run.outcome import Import, Outcome, Run
from grader.run.process import Launcher
from grader.run.replies import Aside
from grader.run.supervisor import Supervisor

MIN_LOAD_SECONDS = 2
# After this many breaches the other cases get a share of the limit: quick ones still have their
# result, and a submission that always loops costs little more. Each miss in a row takes the next
# share. The rising ones find code that is slow but right.
FULL_PRICE_BREACHES = 2
_SHARES = 1 / 40, 1 / 20, 1 / 8, *[1 / 80] * 7
_GOLDEN_RATIO = 0.618034
# Where values may be this large, the time to carry them is kept off the call's clock.
_LARGE_ENTRIES = 25_000
_SECONDS_PER_ENTRY = 3e-6
_SKIPPED = Outcome("skipped", message="not finished, after earlier cases went over a limit")
_MAX_NOTES = 20

Call = tuple[list[Value], dict[str, Value], list[int | str]]


class NeedsLibrary(Exception):
    def __init__(self, name: str, detail: Import) -> None:
        self.name, self.detail = name, detail


def bind(exercise: Exercise, case: Case) -> Call:
    """A case's arguments by position where possible, by keyword otherwise; and which are arrays."""
    positional: list[Value] = []
    keywords: dict[str, Value] = {}
    arrays: list[int | str] = []
    gap: list[tuple[Value, ...]] = []  # defaults of the parameters that the case leaves out
    for parameter in exercise.parameters:
        name = parameter.name
        if name not in case.input:
            gap.append(parameter.default)
            continue
        if parameter.keyword_only or not all(gap):
            keywords[name] = case.input[name]
        else:
            positional += [*(default for (default,) in gap), case.input[name]]
            gap = []
        if name in exercise.arrays and case.input[name] is not None:
            arrays.append(name if name in keywords else len(positional) - 1)
    return positional, keywords, arrays


class Attempt:
    def __init__(
        self,
        launcher: Launcher,
        exercise: Exercise,
        submission: Submission,
        cases: Sequence[Case],
        seed: int,
        entries: int,
        on_tick: Callable[[], None],
    ) -> None:
        self.launcher, self.exercise, self.cases, self.on_tick = launcher, exercise, cases, on_tick
        self.calls = [bind(exercise, case) for case in cases]
        self.outcomes: dict[int, Outcome] = {}
        self.imports: dict[str, Import] = {}
        self.notes: dict[str, None] = {}
        self.hidden = False  # whether the worker has been given a hidden input
        self.breaches = self.misses = 0
        self.slowest = 0.0
        self.cut_short: dict[int, float] = {}  # the time that each such case had
        self.handling = entries * _SECONDS_PER_ENTRY if entries > _LARGE_ENTRIES else 0
        stem = os.path.splitext(os.path.basename(submission.path))[0]
        self.job: dict[str, Any] = {
            "filename": re.sub(r"[^\w-]", "_", stem, flags=re.ASCII)[:60] + ".py",
            "code": submission.code,
            "cells": submission.cells,
            "needed_only": False,
            "function": exercise.function,
            "parameters": [parameter.name for parameter in exercise.parameters],
            "arities": list({len(call[0]) for call in self.calls}),
            "imports": exercise.imports,
            "without": exercise.bonus.without if exercise.bonus else (),
            "forbid": exercise.forbid,
            "unchanged_inputs": exercise.unchanged_inputs,
            "memory_mb": exercise.limits.memory_mb,
            "entries": entries,
            "laps": bool(self.handling),
            "seed": seed,
        }

    def run(self) -> Run:
        load = self.use_a_worker()
        if self.job["cells"] and load.kind in ("timeout", "breach", "crashed"):
            # Perhaps in an experiment that the function has no need of.
            only = f"so only what {self.exercise.function} needs was run"
            self.notes = {f"The notebook {load.located}, {only}.": None}
            self.job["needed_only"] = True
            load = self.use_a_worker()
        while load.kind == "ready" and self.pending() and self.misses < len(_SHARES):
            if self.use_a_worker().kind != "ready":
                break
        count = len(self.cases) if load.kind == "ready" else 0
        outcomes = tuple(self.outcomes.get(index, _SKIPPED) for index in range(count))
        return Run(load, outcomes, tuple(self.notes), self.imports, self.launcher.loaded)

    def pending(self) -> list[int]:
        """A case that was cut short has another turn if a right answer proves to need longer."""
        order = list(range(len(self.cases)))
        if self.breaches >= FULL_PRICE_BREACHES:  # neighbours tend to fail alike, so hop about
            order.sort(key=lambda index: index * _GOLDEN_RATIO % 1)
        return [
            index
            for index in order
            if index not in self.outcomes and self.cut_short.get(index, -1) < 2 * self.slowest
        ]

    def use_a_worker(self) -> Outcome:
        """Load the submission, and run pending cases for as long as this worker lives."""
        limits = self.exercise.limits
        worker = Supervisor(self.launcher.start(limits.memory_mb), self.job, self.on_tick)
        try:
            self.hidden = False
            visible = [index for index in self.pending() if not self.cases[index].hidden]
            worker.begin(self.calls[index] for index in visible)
            seconds = max(limits.seconds, MIN_LOAD_SECONDS)
            load = worker.outcome(seconds, ("ready", "not_started", "refused", "raised"), self.hear)
            if load.kind == "ready" and self.collect(worker, visible):
                # Only now, so that no visible reply can carry a hidden input.
                self.hidden = True
                rest = [index for index in self.pending() if self.cases[index].hidden]
                worker.send(self.calls[index] for index in rest)
                self.collect(worker, rest)
            return load
        finally:
            worker.stop()

    def collect(self, worker: Supervisor, indices: list[int]) -> bool:
        """Record the outcomes of these cases. Return whether the worker survived."""
        full = self.exercise.limits.seconds
        for index in indices:
            hurried = self.breaches >= FULL_PRICE_BREACHES
            share = _SHARES[self.misses] if hurried else 1
            seconds = min(full, max(share * full, 0.02, 4 * self.slowest))
            kinds = "returned", "raised", "refused"
            outcome = worker.outcome(seconds, kinds, self.hear, self.handling)
            if outcome.kind in ("timeout", "breach"):
                self.breaches += 1
                self.misses += hurried
            else:
                self.misses, self.slowest = 0, max(self.slowest, worker.spent)
            if outcome.kind == "timeout" and seconds < full:
                self.cut_short[index] = seconds
            else:
                self.outcomes[index] = outcome
            if worker.exit_code is not None:
                return False
        return True

    def hear(self, aside: Aside) -> None:
        if aside.kind == "note":
            if not self.hidden and len(self.notes) < _MAX_NOTES:
                self.notes[aside.text] = None
            return
        name = aside.text
        detail = Import() if self.hidden else aside.detail  # a line number could carry a secret
        if name in self.exercise.imports or name in self.job["without"]:
            self.imports.setdefault(name, detail)
        if name in libraries_of(self.exercise) and name not in self.launcher.loaded:
            raise NeedsLibrary(name, detail)


def libraries_of(exercise: Exercise) -> list[str]:
    return [name for name in exercise.imports if name not in sys.stdlib_module_names]
