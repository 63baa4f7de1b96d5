"""A course at one seed. It prepares each exam once, and one broken exercise stops no other."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from grader.course.course import Course
from grader.exam.exam import Exam
from grader.exam.preparing import prepare
from grader.fault import Fault
from grader.grading.grader import DEFAULT_OPTIONS, Grader, Options, with_suspects
from grader.grading.needs import patch_for
from grader.intake.placing import Placement
from grader.model.exercise import Case
from grader.model.result import ExerciseResult, Result
from grader.run.runner import Runner
from grader.syntax.spelling import did_you_mean

# By exercise, the results that can be told without a run.
Known = Callable[[Placement], Mapping[str, ExerciseResult]]


class Session:
    def __init__(
        self, course: Course, seed: int, runner: Runner, options: Options = DEFAULT_OPTIONS
    ) -> None:
        self.course, self.seed, self.runner, self.options = course, seed, runner, options
        self.exams: dict[str, Exam] = {}

    def exam(self, name: str) -> Exam:
        if name not in self.exams:
            exercise = self.course.load(name)
            for need in exercise.needs if exercise.reference else ():
                patch_for(exercise, need)  # its fault must not wait for a learner who fails
            self.exams[name] = prepare(exercise, self.seed, self.runner)
        return self.exams[name]

    def exams_for(self, names: Iterable[str]) -> dict[str, Exam]:
        """For these exercises, and for those that they need."""
        return {name: self.exam(name) for name in self.course.with_needs(names)}

    def grade(
        self,
        placements: Iterable[Placement],
        case: str | None = None,
        redact: bool = False,
        known: Known = lambda placement: {},
    ) -> Result:
        """With `redact`, the reader is a learner who may not see the case files."""
        results, faults = [], []
        notes: list[str] = []
        for placement in placements:
            notes += placement.notes
            grader = Grader(self.exam, placement, self.runner, self.options)
            settled = known(placement)
            if case is None:
                grader.share_workers([name for name in placement.names if name not in settled])
            for name in placement.names:
                try:
                    if case is None:
                        results.append(settled.get(name) or grader.grade(name))
                    elif cases := selected_cases(self.exam(name).exercise.cases, case):
                        results.append(grader.grade(name, cases))
                except Fault as fault:
                    faults.append(fault.redacted if redact and fault.redacted else str(fault))
        if case is not None and not (results or faults):
            names = [each.name for exam in self.exams.values() for each in exam.exercise.cases]
            faults.append(f"No case matches {case!r}. {did_you_mean(case, names)}")
        return Result(
            seed=self.seed,
            exercises=tuple(results),
            protections=self.runner.protections,
            notes=tuple(dict.fromkeys(notes)),
            faults=tuple(dict.fromkeys(faults)),
        )

    def with_suspects(self, result: Result) -> Result:
        """It asks for no exam that it has no use for: an untouched stub's may not be prepared."""
        exercises = (
            with_suspects(self.exam(each.exercise.name), each, self.runner)
            if each.searchable
            else each
            for each in result.exercises
        )
        return result._replace(exercises=tuple(exercises))


def selected_cases(cases: Sequence[Case], text: str) -> Sequence[Case]:
    """What `--case` means: the case of that name, or else all whose names hold the text."""
    exact = [case for case in cases if case.name == text]
    return exact or [case for case in cases if text.lower() in case.name.lower()]
