"""The one result record. Every output format is a function of it."""

from typing import Literal, NamedTuple

from grader.model.exercise import Case, Exercise
from grader.model.outcome import Frame, Outcome
from grader.model.program import Program
from grader.model.values import Path, Value

CaseStatus = Literal["passed", "failed", "error", "timeout", "skipped"]
Status = Literal["passed", "failed", "error", "not_started", "missing"]


class Difference(NamedTuple):
    kind: Literal["shape", "value", "rounding"]
    path: Path
    expected: Value
    actual: Value


class Mismatch(NamedTuple):
    """A wrong answer. Both values are in the form in which they were compared."""

    message: str
    expected: Value  # the right answer nearest to the submitted one
    actual: Value
    differences: tuple[Difference, ...] = ()
    share: float = 0  # of the case's points, which its right parts earn


class Failure(NamedTuple):
    case: Case
    outcome: Outcome
    message: str
    mismatch: Mismatch | None = None


class CaseResult(NamedTuple):
    name: str
    status: CaseStatus
    hidden: bool
    generated: bool
    points: float  # what it is worth
    score: float = 0
    message: str | None = None
    failure: Failure | None = None  # what a report may show. A hidden case never has one
    secret_failure: Failure | None = None  # a hidden case's, kept only for --reveal
    printed: str = ""  # by the learner's code. Never kept for a hidden case


class Diagnosis(NamedTuple):
    label: str  # completes "N learners ..."
    sentence: str

    @property
    def clause(self) -> str:
        """The sentence, to follow a comma."""
        return self.sentence[0].lower() + self.sentence[1:]


class Suspect(NamedTuple):
    """A line at which one small edit makes every visible case pass."""

    path: str  # of the learner's file that it is in
    frame: Frame
    question: str  # fixed for the family of the edit
    is_joint: bool = False  # the edit passes only together with others


class ExerciseResult(NamedTuple):
    exercise: Exercise
    path: str
    status: Status
    max_score: float
    cases: tuple[CaseResult, ...]
    score: float = 0  # includes the bonus
    bonus: float = 0
    bonus_note: str | None = None
    error: str | None = None
    load: Outcome | None = None  # kept when loading failed, for its lines and what it printed
    diagnosis: Diagnosis | None = None
    suspects: tuple[Suspect, ...] = ()
    searchable: Program | None = None  # kept if it fails a visible case by a fault of its own
    file_notes: tuple[str, ...] = ()  # on how the file was chosen
    notes: tuple[str, ...] = ()  # on how it ran
    line: int = 1  # where the learner defines the function

    @property
    def first(self) -> Failure | None:
        """The most telling failure that may be shown."""
        failures = (case.failure for case in self.cases if case.failure)
        return min(failures, key=lambda failure: teaching_order(failure.case), default=None)

    @property
    def frame(self) -> Frame | None:
        """The learner's line that is most to blame."""
        outcome = self.first.outcome if self.first else self.load
        return outcome.frames[-1] if outcome and outcome.frames else None


class Result(NamedTuple):
    seed: int
    exercises: tuple[ExerciseResult, ...] = ()
    protections: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()  # ours or the course's, never the learner's

    @property
    def score(self) -> float:
        return tidy(sum(exercise.score for exercise in self.exercises))

    @property
    def max_score(self) -> float:
        return tidy(sum(exercise.max_score for exercise in self.exercises))

    @property
    def exit_code(self) -> int:
        if self.faults:
            return 2
        return 0 if {exercise.status for exercise in self.exercises} == {"passed"} else 1

    def revealed(self) -> "Result":
        """For an instructor's eyes: the hidden cases' failures, shown like any other."""
        exercises = (
            each._replace(cases=tuple(map(_revealed, each.cases))) for each in self.exercises
        )
        return self._replace(exercises=tuple(exercises))


def teaching_order(case: Case) -> tuple[bool, bool, int, int]:
    """A wrong value teaches more than a missing exception. Next come examples, then size."""
    return bool(case.raises), not case.explanation, case.effort.entries, case.effort.characters


def _revealed(case: CaseResult) -> CaseResult:
    failure = case.secret_failure
    return case._replace(failure=failure, message=failure.message) if failure else case


def tidy(points: float) -> float:
    """Without the noise of a float sum, and 100 rather than 100.0."""
    points = round(points, 6)
    return int(points) if points == int(points) else points
