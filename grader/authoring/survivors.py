"""Finds the small edits of a reference that pass every case. Each may show a hole in the cases."""

import time
from itertools import islice

from grader.authoring.mutants import mutants
from grader.exam.exam import Exam, in_running_order
from grader.exam.trusted import reference_program
from grader.run.runner import Runner

MAX_MUTANTS = 300
_FIRST_CASES = 2  # which most mutants fail


def try_mutants(exam: Exam, runner: Runner) -> tuple[int, list[str]]:
    """How many were tried, and a line on each survivor."""
    exercise = exam.exercise
    reference = exercise.reference[0].source
    cases = in_running_order(exercise.cases)
    started = time.monotonic()
    exam.passes_all(reference_program(exercise), cases, runner)
    # A mutant that loops should not cost the whole time limit.
    seconds = min(exam.policy.seconds, 0.1 + 5 * (time.monotonic() - started))
    brisk = exam._replace(policy=exam.policy._replace(seconds=seconds))
    batches = [batch for batch in (cases[:_FIRST_CASES], cases[_FIRST_CASES:]) if batch]
    tried = list(islice(mutants(exercise), MAX_MUTANTS))
    survivors = [
        f"{reference.path}:{mutant.line}: {mutant.change}"
        for mutant in tried
        if all(
            brisk.passes_all(reference_program(exercise, mutant.source), batch, runner)
            for batch in batches
        )
    ]
    return len(tried), survivors
