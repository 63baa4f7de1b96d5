"""Judges a program under edits. The outputs come from the worker, and the answers stay here."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.exam.checks import with_checks
from grader.exam.exam import Exam
from grader.judge.compare import matches
from grader.judge.verdict import passes
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.program import Script
from grader.run.bench import Bench
from grader.run.protocol import Allowance


class Verdicts(NamedTuple):
    """Of one set of edits, with an entry for each case."""

    steps: int
    outcomes: list[Outcome]
    passed: list[bool]


def scripts_for(exam: Exam, bench: Bench, cases: Sequence[Case]) -> Sequence[Script]:
    return exam.task(bench.program, cases).scripts


def try_edits(
    exam: Exam,
    bench: Bench,
    cases: Sequence[Case],
    edit_sets: Sequence[tuple[int, ...]],
    allowance: Allowance,
    is_strict: bool = False,
) -> list[Verdicts]:
    if not edit_sets:
        return []
    tried = bench.trial(scripts_for(exam, bench, cases), edit_sets, allowance, is_strict)
    distinct = {
        (position, id(outcome)): outcome
        for each in tried
        for position, outcome in enumerate(each.outcomes)
    }
    their_cases = [cases[position] for position, _ in distinct]
    outcomes = list(distinct.values())
    if any(case.rule.check for case in cases):
        bench.release()  # a warm parent has one worker at a time
        outcomes = with_checks(exam.exercise, exam.policy, their_cases, outcomes, bench.runner)
    passed = dict(zip(distinct, map(_passes, their_cases, outcomes), strict=True))
    return [
        Verdicts(steps, row, [passed[position, id(each)] for position, each in enumerate(row)])
        for steps, row in tried
    ]


def _passes(case: Case, outcome: Outcome) -> bool:
    """Without wording a message for each wrong answer."""
    if case.raises or case.rule.check:
        return passes(case, outcome)
    return outcome.kind == "returned" and matches(case.expected, outcome.value, case.rule)
