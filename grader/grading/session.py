"""Grades the targets of a command line. One broken exercise does not stop the others."""

from collections.abc import Iterable, Sequence

from grader.course.folder import Course
from grader.course.model import Case
from grader.course.schema import did_you_mean
from grader.course.targets import Target, resolve
from grader.fault import Fault
from grader.grading.exam import Exam, prepare
from grader.grading.path import grade_candidates
from grader.judge.result import Result
from grader.run.runner import Runner


class Session:
    """A course at one seed. It keeps each exam once it is prepared."""

    def __init__(self, course: Course, seed: int, runner: Runner) -> None:
        self.course, self.seed, self.runner = course, seed, runner
        self.exams: dict[str, Exam] = {}

    def exam(self, name: str) -> Exam:
        if name not in self.exams:
            self.exams[name] = prepare(self.course.load(name), self.seed, self.runner)
        return self.exams[name]

    def exams_for(self, names: Iterable[str] | None) -> dict[str, Exam]:
        """For these exercises, or by default for all."""
        if not self.course.names:
            raise Fault("This course has no exercises. Start one with: grade new NAME")
        return {name: self.exam(name) for name in names or self.course.names}

    def grade(
        self, targets: Iterable[Target], exercises: Sequence[str] = (), case: str | None = None
    ) -> Result:
        results, notes, faults = [], [], []
        for target in targets:
            jobs, remarks = resolve(self.course, target, exercises)
            notes += remarks
            for name, candidates in jobs:
                try:
                    exam = self.exam(name)
                    cases = _selected(exam.exercise.cases, case)
                    if cases:
                        results.append(grade_candidates(exam, candidates, self.runner, cases))
                except Fault as fault:
                    faults.append(str(fault))
        if case is not None and not (results or faults):
            names = [each.name for exam in self.exams.values() for each in exam.exercise.cases]
            faults.append(f"No case matches {case!r}. {did_you_mean(case, names)}")
        unique = tuple(dict.fromkeys(faults))
        return Result(self.seed, tuple(results), self.runner.protections, tuple(notes), unique)


def _selected(cases: Sequence[Case], text: str | None) -> Sequence[Case]:
    if text is None:
        return cases
    exact = [case for case in cases if case.name == text]
    return exact or [case for case in cases if text.lower() in case.name.lower()]
