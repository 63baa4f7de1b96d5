"""Finds the mutants that pass every case, and for each an input that would catch it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from grader.authoring.mutants import mutants
from grader.authoring.witnesses import answered, further_cases, stable
from grader.exam.edited import try_edits
from grader.exam.exam import Exam, in_running_order
from grader.exam.trusted import reference_program
from grader.model.exercise import Case, Exercise
from grader.run.bench import Bench, BenchStopped, Listed
from grader.run.protocol import Allowance
from grader.run.runner import Runner

MAX_SECONDS = 60
_UNLIMITED_STEPS = 10**9
_MAX_SLOWDOWN = 5
_SPARE_STEPS = 2000
_SPARE_SECONDS = 0.2


class Survivor(NamedTuple):
    description: str
    witness: Case | None  # on which it differs from the reference


def try_mutants(exam: Exam, written: Exercise, runner: Runner) -> tuple[int, list[Survivor]]:
    """How many were tried, and those that survived. None is, if they take too long."""
    program = reference_program(exam.exercise)
    cases = in_running_order(exam.exercise.cases)
    with suppress(BenchStopped), Bench(program, exam.policy, runner, MAX_SECONDS) as bench:
        allowance = _allowance(exam, bench, cases)
        tried = mutants(exam, bench, allowance._replace(seconds=10 * exam.policy.seconds))
        caught = _first_failures(exam, bench, tried, cases, allowance)
        alive = [mutant for mutant in tried if mutant not in caught]
        witnesses = _witnesses(exam, written, bench, alive, allowance) if alive else {}
        return len(tried), [
            Survivor(f"{program.source.path}:{each.line}: {each.description}", witnesses.get(each))
            for each in alive
        ]
    return 0, []


def _allowance(exam: Exam, bench: Bench, cases: Sequence[Case]) -> Allowance:
    """A few times what the reference needs, so that a mutant that loops is soon stopped."""
    started = time.monotonic()
    unlimited = Allowance(steps=_UNLIMITED_STEPS, seconds=exam.policy.seconds)
    [reference] = try_edits(exam, bench, cases, [()], unlimited)
    seconds = _SPARE_SECONDS + _MAX_SLOWDOWN * (time.monotonic() - started)
    return Allowance(
        steps=_SPARE_STEPS + _MAX_SLOWDOWN * reference.steps,
        seconds=min(exam.policy.seconds, seconds),
    )


def _first_failures(
    exam: Exam, bench: Bench, alive: list[Listed], cases: Sequence[Case], allowance: Allowance
) -> dict[Listed, Case]:
    """In batches that grow, since most mutants fail one of the first cases."""
    failures = {}
    count = 2
    while alive and cases:
        batch, cases = cases[:count], cases[count:]
        results = try_edits(exam, bench, batch, [(each.number,) for each in alive], allowance)
        for mutant, verdicts in zip(alive, results, strict=True):
            if not all(verdicts.passed):
                failures[mutant] = batch[verdicts.passed.index(False)]
        alive = [mutant for mutant in alive if mutant not in failures]
        count *= 4
    return failures


def _witnesses(
    exam: Exam, written: Exercise, bench: Bench, alive: list[Listed], allowance: Allowance
) -> dict[Listed, Case]:
    bench.release()
    cases = further_cases(exam, written, bench.runner)
    policy = exam.policy._replace(seed=exam.seed + 1)
    with suppress(BenchStopped):
        cases = answered(exam, bench, cases, allowance)
        bench.release()
        with Bench(bench.program, policy, bench.runner, MAX_SECONDS) as reseeded:
            cases = stable(exam, reseeded, cases, allowance)
        return _first_failures(exam, bench, alive, cases, allowance)
    return {}
