"""Diagnoses that are tested by running the submission again, in other circumstances."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.diagnose import chance
from grader.diagnose.inputs import MAX_CHANGED, changed_numbers, names_holding
from grader.diagnose.trials import Evidence, Trial
from grader.exam.exam import Exam, in_running_order
from grader.judge.values import shape
from grader.model.exercise import Case
from grader.model.program import Program
from grader.model.result import Diagnosis
from grader.model.values import Array, Value, atoms, pack, size
from grader.run.runner import Runner

_MAX_ROWS = 4  # of one case


class Reruns(NamedTuple):
    exam: Exam
    program: Program
    runner: Runner

    def kept_state(self, evidence: Evidence) -> Diagnosis | None:
        """Run each failing case in a worker of its own."""
        ordered = in_running_order([trial.case for trial in evidence.trials])
        first = min(ordered, key=lambda case: case.hidden)
        if any(trial.case.name == first.name for trial in evidence.failing):
            return None  # no call came before it
        if not all(self.passes([case]) for case in self.failing_cases(evidence)):
            return None
        sentence = (
            "Each failing case passes as the first call, so something is kept between calls: look "
            "for a global, a class attribute, a cache or a mutable default argument."
        )
        return Diagnosis("kept state between calls", sentence)

    def integer_input(self, evidence: Evidence) -> Diagnosis | None:
        """Run the failing cases as floats."""
        cases = []
        for case in self.failing_cases(evidence):
            if size(case.input) > MAX_CHANGED or not (names := names_holding([case.input], int)):
                return None
            # Where other cases show which inputs are data, labels and indices stay as they are.
            data = names & names_holding((t.case.input for t in evidence.passing), float)
            as_floats = changed_numbers(case.input, data or names, lambda x: x * 1.0)
            cases.append(case._replace(input=as_floats))
        if not self.passes(cases):
            return None
        sentence = (
            "Your code is right on floats but wrong on integers, which drop fractions when "
            "stored into, and can overflow: convert the input to float first."
        )
        return Diagnosis("mishandled integer input", sentence)

    def one_row_only(self, evidence: Evidence) -> Diagnosis | None:
        """Run the failing cases a row at a time."""
        trials = [t for t in evidence.failing if not t.case.hidden and t.extent == "whole"]
        batches = list(map(_batch_name, trials))
        if len(set(batches)) != 1 or not (name := batches[0]):
            return None
        if chance.bits(trials, lambda trial: atoms(trial.expected)) < chance.FOR_A_CAUSE:
            return None
        if not self.passes([row for trial in trials for row in _rows(trial, name)]):
            return None
        sentence = (
            f"Your code is right when `{name}` is a single vector, but it is given several rows, "
            "and each row needs an answer of its own."
        )
        return Diagnosis("handled one vector, not rows", sentence)

    def failing_cases(self, evidence: Evidence) -> list[Case]:
        """As the exam has them, since a trial may hold only a sample of the answer."""
        by_name = {case.name: case for case in self.exam.exercise.cases}
        return [by_name[trial.case.name] for trial in evidence.failing]

    def passes(self, cases: Sequence[Case]) -> bool:
        return self.exam.passes_all(self.program, cases, self.runner)


def _batch_name(trial: Trial) -> str | None:
    """The one input that is a matrix, if the answer has an entry for each of its rows."""
    rule = trial.rule
    if type(trial.expected) is not list or trial.has_parts or rule.check or rule.up_to:
        return None
    shapes = {name: shape(value) or () for name, value in trial.case.input.items()}
    matrices = [name for name in shapes if len(shapes[name]) == 2]
    if len(matrices) != 1 or shapes[matrices[0]][0] != len(trial.expected):
        return None
    return matrices[0]


def _rows(trial: Trial, name: str) -> list[Case]:
    case, matrix = trial.case, trial.case.input[name]
    return [
        case._replace(
            name=f"{case.name}, row {index}",
            input=case.input | {name: _row(matrix, index)},
            expected=expected,
        )
        for index, expected in enumerate(trial.expected[:_MAX_ROWS])
    ]


def _row(matrix: Value, index: int) -> Value:
    if type(matrix) is not Array:
        return matrix[index]
    width = matrix.shape[1]
    entries = matrix.entries((index + 1) * width)[index * width :]
    data = pack(matrix.dtype, entries) if matrix.is_packed else entries
    return Array(
        dtype=matrix.dtype,
        shape=(width,),
        data=data,
        library=matrix.library,
        requires_grad=matrix.requires_grad,
    )
