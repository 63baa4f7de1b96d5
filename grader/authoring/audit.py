"""Proves that an exercise's cases are right, and tests how strong they are."""

import os
import re
import time
from collections.abc import Iterator
from itertools import islice

from grader.authoring.mutants import mutants
from grader.course.folder import Course
from grader.course.model import Exercise
from grader.course.stub import defaults_of, parameters_of
from grader.course.submission import Submission, read_submission
from grader.fault import Fault
from grader.grading.exam import passes_all, prepare
from grader.grading.path import grade
from grader.judge.result import ExerciseResult
from grader.judge.verdict import effort
from grader.run.runner import Runner

MAX_MUTANTS = 300
OTHER_SEEDS = 3


class Audit:
    def __init__(self, course: Course, name: str, seed: int, runner: Runner) -> None:
        self.course, self.runner = course, runner
        written = course.load(name)
        if written.reference is None:
            raise Fault(f"{course.reference_path(name)} is missing, so nothing can be checked.")
        self.reference = Submission(course.reference_path(name), written.reference)
        # The instructor is the reader here, so nothing is hidden.
        self.written = written._replace(
            cases=tuple(c._replace(hidden=False) for c in written.cases)
        )
        self.exam = prepare(self.written, seed, runner)
        self.exercise: Exercise = self.exam.exercise
        self.tried = 0

    def graded(self, submission: Submission, explain: bool = False) -> ExerciseResult:
        return grade(self.exam, submission, self.runner, explain=explain)

    def problems(self) -> list[str]:
        # A missing library or a misspelt 'forbid' is a Fault only in a run that loads the library.
        imports = "".join(f"import {name}\n" for name in self.exercise.imports)
        self.runner.run(self.exercise, Submission("imports.py", imports.encode()), [], 0)
        found = list(self.reference_problems())
        # With wrong answers in the cases, every other finding would be an echo.
        return found or [*self.stub_problems(), *self.mistake_problems(), *self.bonus_problems()]

    def reference_problems(self) -> Iterator[str]:
        exercise, path = self.exercise, self.reference.path
        result = self.graded(self.reference)
        if result.status in ("error", "not_started"):
            yield f"{path}: the reference does not load. {result.error or 'It is a placeholder.'}"
            return
        for case, verdict in zip(exercise.cases, result.cases, strict=True):
            if verdict.status != "passed" and not case.generated:
                cause = (
                    "disagrees with the stored answer"
                    if case.stored
                    else "fails, or differs between runs"
                )
                place = f"{exercise.path}:{case.line}: case {case.name!r}"
                yield f"{place}: the reference {cause}: {verdict.message}."
        if result.status != "passed":
            if all(verdict.generated for verdict in result.cases if verdict.status != "passed"):
                failure = _first_failure(result)
                yield f"{path}: the reference fails or differs between runs: {failure}."
            return
        seed = self.exam.seed
        again = grade(
            self.exam._replace(seed=seed + 1),
            self.reference,
            self.runner,
            exercise.cases[::-1],
            explain=False,
        )
        if again.status != "passed":
            yield f"{path}: the reference differs between runs: {_first_failure(again)}."
        elif exercise.generate:
            yield from self.generator_problems()

    def generator_problems(self) -> Iterator[str]:
        for seed in range(self.exam.seed, self.exam.seed + OTHER_SEEDS + 1):
            exam = prepare(self.written, seed, self.runner)
            if seed == self.exam.seed and _inputs(exam.exercise) != _inputs(self.exercise):
                fix = "Draw from `rng` only."
                yield f"{self.exercise.path}: the generator differs between runs. {fix}"
            elif (result := grade(exam, self.reference, self.runner, explain=False)).first:
                failure = _first_failure(result)
                yield f"{self.reference.path}: with --seed {seed}, the reference fails {failure}."

    def stub_problems(self) -> Iterator[str]:
        exercise = self.exercise
        stubs = [
            (
                Submission(f"{exercise.path} (stub)", exercise.stub.encode()),
                "Write one under 'stub'.",
            )
        ]
        if self.course.home == self.course.root and os.path.exists(
            path := self.course.work_path(exercise.name)
        ):
            stubs.append((read_submission(path), f"Restore it with: grade reset {exercise.name}"))
        wanted = _signature(self.reference, exercise.function)
        for stub, fix in stubs:
            result = self.graded(stub)
            if result.status == "error":
                yield f"{stub.path}: the stub does not load. {result.error} {fix}"
            elif result.status == "passed":
                yield f"{stub.path}: the stub passes. {fix}"
            elif _signature(stub, exercise.function) != wanted:
                yield f"{stub.path}: the stub's signature differs from the reference's. {fix}"

    def mistake_problems(self) -> Iterator[str]:
        for mistake in self.exercise.mistakes:
            result = self.graded(Submission(self.reference.path, mistake.source), explain=True)
            place = f"{self.exercise.path}:{mistake.line}: the mistake {mistake.name!r}"
            if result.status == "passed":
                yield f"{place} passes every case. Add a case that it fails."
            elif result.status != "failed":
                yield f"{place} does not load: {re.sub(r'^Line [0-9]+: ', '', result.error or '')}"
            elif result.diagnosis is None:
                yield f"{place} cannot be recognised: {_first_failure(result)}."
            elif result.diagnosis.sentence != mistake.hint:
                other = result.diagnosis.label
                yield f"{place} gets the hint of {other!r}. Add a case that tells them apart."

    def bonus_problems(self) -> Iterator[str]:
        if (
            not (bonus := self.exercise.bonus)
            or not bonus.points
            or self.graded(self.reference).bonus
        ):
            return
        path = self.course.plain_solution_path(self.exercise.name)
        if not os.path.exists(path):
            yield f"No solution is shown to earn the bonus. Write one in {path}."
        elif not (result := self.graded(read_submission(path))).bonus:
            reason = result.bonus_note if result.status == "passed" else _first_failure(result)
            yield f"{path} does not earn the bonus: {reason}"

    def advice(self) -> Iterator[str]:
        exercise = self.exercise
        if re.search(r"\$\$|\$[^$\n]*[\\_^][^$\n]*\$|\\(frac|sum|sqrt)\b", exercise.statement):
            yield "The statement holds LaTeX, which a terminal shows raw. Write formulas as `code`."
        if exercise.rule.decimals is not None and not self.reference.defines("unrounded"):
            yield "Give the reference an `unrounded`, so that rounding either way passes."

    def survivors(self) -> Iterator[str]:
        cases = sorted(self.exercise.cases, key=effort)
        started = time.monotonic()
        passes_all(self.exam, self.reference, cases, self.runner)
        # A mutant that loops should not cost the whole time limit.
        seconds = min(self.exercise.limits.seconds, 0.1 + 5 * (time.monotonic() - started))
        brisk = self.exercise._replace(limits=self.exercise.limits._replace(seconds=seconds))
        for mutant in islice(mutants(self.reference.code), MAX_MUTANTS):
            self.tried += 1
            exam, edited = (
                self.exam._replace(exercise=brisk),
                Submission("mutant.py", mutant.source),
            )
            if all(
                passes_all(exam, edited, part, self.runner)
                for part in (cases[:2], cases[2:])
                if part
            ):
                yield f"{self.reference.path}:{mutant.line}: {mutant.change}"


def _inputs(exercise: Exercise) -> str:
    return repr([case.input for case in exercise.cases])  # as text, in which NaN equals NaN


def _signature(file: Submission, function: str) -> list[object]:
    return [read(file.code, function, file.path) for read in (parameters_of, defaults_of)]


def _first_failure(result: ExerciseResult) -> str:
    case = next(case for case in result.cases if case.status != "passed")
    return result.error or f"on {case.name!r}, {case.message}"
