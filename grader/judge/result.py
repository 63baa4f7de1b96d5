"""The one result record. Every output format is a function of it."""

from typing import Literal, NamedTuple

from grader.course.model import Case, Exercise
from grader.judge.compare import Mismatch
from grader.run.outcome import Frame, Outcome

CaseStatus = Literal["passed", "failed", "error", "timeout", "skipped"]
Status = Literal["passed", "failed", "error", "not_started", "missing"]


class Failure(NamedTuple):
    """What a report may show of a failed case. A hidden case never has one."""

    case: Case
    outcome: Outcome
    mismatch: Mismatch | None


class CaseResult(NamedTuple):
    name: str
    status: CaseStatus
    hidden: bool
    generated: bool
    points: float  # what it is worth
    message: str | None = None
    failure: Failure | None = None


class Diagnosis(NamedTuple):
    label: str  # completes "N learners ..."
    sentence: str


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
    notes: tuple[str, ...] = ()
    first: Failure | None = None  # the simplest visible failure
    line: int = 1  # where the learner defines the function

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


def tidy(points: float) -> float:
    """Without the noise of a float sum, and 100 rather than 100.0."""
    points = round(points, 6)
    return int(points) if points == int(points) else points
