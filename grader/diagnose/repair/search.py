"""The search for a repair."""

from grader.exam.exam import Exam
from grader.model.program import Program
from grader.model.result import Suspect
from grader.run.runner import Runner


def find_suspects(exam: Exam, program: Program, runner: Runner) -> tuple[Suspect, ...]:
    """For a program that fails a visible case."""
    raise NotImplementedError
