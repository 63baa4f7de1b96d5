"""Proves that an exercise's cases are right, and that they can tell right from wrong."""

import os
import re
from collections.abc import Iterator

from grader.authoring.advice import line_that_judges
from grader.authoring.yaml_writer import flow
from grader.course.course import Course
from grader.course.definitions import definitions
from grader.course.sources import read_source
from grader.diagnose.detectors import diagnose
from grader.exam.checks import with_checks
from grader.exam.exam import Exam, in_running_order
from grader.exam.preparing import prepare
from grader.exam.trusted import reference_program
from grader.fault import Fault
from grader.grading.grader import run_for_bonus
from grader.grading.needs import patch_for
from grader.judge.verdict import judge, passes
from grader.model.exercise import Exercise
from grader.model.outcome import Outcome
from grader.model.program import Definition, Program, Source, Task
from grader.model.result import ExerciseResult
from grader.run.runner import Runner

OTHER_SEEDS = 3
_CONSTANTS_TRIED = 3


class Audit:
    def __init__(self, course: Course, name: str, seed: int, runner: Runner) -> None:
        self.course, self.runner = course, runner
        written = course.load(name)
        if not written.reference:
            path = course.path("solutions", written.file)
            raise Fault(f"{path} is missing, so nothing can be checked.")
        for need in written.needs:
            patch_for(written, need)  # refuses a need that would bring this answer along
        self.reference = reference_program(written)
        # The instructor is the reader here, so nothing is hidden.
        self.written = written._replace(
            cases=tuple(c._replace(hidden=False) for c in written.cases)
        )
        self.exam = prepare(self.written, seed, runner)
        self.exercise: Exercise = self.exam.exercise

    def graded(self, program: Program, exam: Exam | None = None) -> ExerciseResult:
        exam = exam or self.exam
        run = run_for_bonus(exam, program, exam.exercise.cases, self.runner)
        return judge(exam.exercise, program.source.path, exam.exercise.cases, run)

    def problems(self) -> list[str]:
        # A missing library or a misspelt 'forbid' is a Fault only in a run that loads the library.
        policy = self.exam.policy
        self.runner.run(Task(self.reference, []), policy._replace(required=tuple(policy.libraries)))
        # With wrong answers in the cases, every other finding would be an echo.
        return list(self.reference_problems()) or [
            *self.weakness_problems(),
            *self.stub_problems(),
            *self.mistake_problems(),
            *self.bonus_problems(),
        ]

    def reference_problems(self) -> Iterator[str]:
        exercise, path = self.exercise, self.reference.source.path
        result = self.graded(self.reference)
        if result.status in ("error", "not_started") or result.notes:
            reason = result.error or next(iter(result.notes), "It is a placeholder.")
            yield f"{path}: the reference does not load. {reason}"
            return
        for case, verdict in zip(exercise.cases, result.cases, strict=True):
            if verdict.status != "passed" and not case.generated:
                if case.stored:
                    cause = "disagrees with the stored answer"
                else:
                    cause = "fails, or differs between runs"
                place = f"{exercise.path}:{case.line}: case {case.name!r}"
                yield f"{place}: the reference {cause}: {verdict.message}."
        if result.status == "passed":
            yield from self.repeatability_problems()
        elif all(verdict.generated for verdict in result.cases if verdict.status != "passed"):
            yield f"{path}: the reference fails or differs between runs: {_first_failure(result)}."

    def repeatability_problems(self) -> Iterator[str]:
        """With another seed for its own randomness, and the cases in the opposite order."""
        exam, cases = self.exam, in_running_order(self.exercise.cases)[::-1]
        policy = exam.policy._replace(seed=exam.seed + 1)
        run = self.runner.run(exam.task(self.reference, cases), policy)
        again = judge(self.exercise, "", cases, exam.completed(run, cases, cases, self.runner))
        if again.status != "passed":
            path = self.reference.source.path
            yield (
                f"{path}: the reference differs between runs: {_first_failure(again)}. Keep no "
                "state between calls, and if it draws random numbers, pass it a seeded generator "
                "or judge it with a check: a right answer may draw them in another order."
            )
        elif self.exercise.generate:
            yield from self.generator_problems()

    def generator_problems(self) -> Iterator[str]:
        for seed in range(self.exam.seed, self.exam.seed + OTHER_SEEDS + 1):
            exam = prepare(self.written, seed, self.runner)
            if seed == self.exam.seed and _inputs(exam.exercise) != _inputs(self.exercise):
                fix = "Draw from `rng` only."
                yield f"{self.exercise.path}: the generator differs between runs. {fix}"
            elif (result := self.graded(self.reference, exam)).status != "passed":
                path = self.reference.source.path
                yield f"{path}: with --seed {seed}, the reference fails {_first_failure(result)}."

    def weakness_problems(self) -> Iterator[str]:
        exercise, cases = self.exercise, self.exercise.cases
        if not any(case.weight for case in cases):
            yield f"{exercise.path}: every case has weight 0, so no answer could earn anything."
        # A script that returns a verdict has advice of its own.
        if len(set(_inputs(exercise))) < 2 or any(c.run and line_that_judges(c) for c in cases):
            return
        for case in cases[:_CONSTANTS_TRIED]:
            constant = [Outcome("returned", case.expected)] * len(cases)
            outcomes = with_checks(exercise, self.exam.policy, cases, constant, self.runner)
            if all(map(passes, cases, outcomes)):
                fix = "Add a case with another answer, or tighten the tolerance."
                if case.expected is None:
                    fix = "To judge an update in place, add a 'run' that returns what was updated."
                yield f"{exercise.path}: one constant answer passes every case. {fix}"
                return

    def stub_problems(self) -> Iterator[str]:
        exercise = self.exercise
        stubs = [
            (Source(f"{exercise.path} (stub)", exercise.stub.encode()), "Write one under 'stub'.")
        ]
        # In a workspace, exercises/ holds a learner's work and not the course's stubs.
        is_course = self.course.home == self.course.root
        if is_course and os.path.exists(path := self.course.work_path(exercise.name)):
            stubs.append((read_source(path), f"Restore it with: grade reset {exercise.name}"))
        for source, fix in stubs:
            result = self.graded(self.in_place_of_reference(source))
            if result.status == "error":
                yield f"{source.path}: the stub does not load. {result.error} {fix}"
            elif result.status == "passed":
                yield f"{source.path}: the stub passes. {fix}"
            elif self.signatures(source) != self.signatures(self.reference.source):
                yield f"{source.path}: the stub's signature differs from the reference's. {fix}"

    def in_place_of_reference(self, source: Source) -> Program:
        main, *others = self.reference.modules
        # Run even if it is as the stub was, since then it must not pass.
        wanted = tuple(map(_always_started, self.reference.definitions))
        modules = main._replace(source=source), *others
        return self.reference._replace(modules=modules, definitions=wanted)

    def signatures(self, source: Source) -> list[object]:
        heading = self.course.headings[self.exercise.name]
        found = definitions(source.code, heading, source.path)
        return [(each.kind, each.parameters) for whole in found for each in (whole, *whole.methods)]

    def mistake_problems(self) -> Iterator[str]:
        exam, cases = self.exam, self.exercise.cases
        for mistake in self.exercise.mistakes:
            program = reference_program(self.exercise, mistake.source)
            run = exam.run(program, cases, self.runner)
            result = judge(self.exercise, "", cases, run)
            place = f"{self.exercise.path}:{mistake.line}: the mistake {mistake.name!r}"
            if result.status == "passed":
                yield f"{place} passes every case. Add a case that it fails."
            elif result.status != "failed":
                yield f"{place} does not load: {re.sub(r'^Line [0-9]+: ', '', result.error or '')}"
            elif (diagnosis := diagnose(exam, program, cases, run, self.runner)) is None:
                yield f"{place} cannot be recognised: {_first_failure(result)}."
            elif diagnosis.sentence != mistake.hint:
                other = diagnosis.label
                yield f"{place} gets the hint of {other!r}. Add a case that tells them apart."

    def bonus_problems(self) -> Iterator[str]:
        bonus = self.exercise.bonus
        if not (bonus and bonus.points) or self.graded(self.reference).bonus:
            return
        path = self.course.path("solutions", "plain", self.exercise.file)
        if not os.path.exists(path):
            yield f"No solution is shown to earn the bonus. Write one in {path}."
        elif not (result := self.graded(self.in_place_of_reference(read_source(path)))).bonus:
            reason = result.bonus_note if result.status == "passed" else _first_failure(result)
            yield f"{path} does not earn the bonus: {reason}"


def _always_started(definition: Definition) -> Definition:
    return definition._replace(blank="", methods=tuple(map(_always_started, definition.methods)))


def _inputs(exercise: Exercise) -> list[str]:
    """As text, in which NaN equals NaN. A large array is known by its hash."""
    return [flow(case.input, lambda array: str(hash(bytes(array.data)))) for case in exercise.cases]


def _first_failure(result: ExerciseResult) -> str:
    case = next(case for case in result.cases if case.status != "passed")
    return result.error or f"on {case.name!r}, {case.message}"
