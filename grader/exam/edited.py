"""Judges a program under edits. The outputs come from the worker, and the answers stay here."""

import time
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from grader.exam.checks import with_checks
from grader.exam.exam import Exam
from grader.judge.compare import matches
from grader.judge.verdict import passes
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.program import Script
from grader.model.values import Value, size
from grader.run.bench import Bench
from grader.run.protocol import Allowance, encode

_SPARE_ENTRIES = 200
_CHECKS_AT_ONCE = 200


class Verdicts(NamedTuple):
    """Of one set of edits, with an entry for each case."""

    steps: int
    outcomes: list[Outcome]
    passed: list[bool]


def scripts_for(exam: Exam, bench: Bench, cases: Sequence[Case]) -> Sequence[Script]:
    """With less room for an answer than a submission gets, since there will be thousands."""
    scripts = exam.task(bench.program, cases).scripts
    return [
        script if case.rule.check else script._replace(entries=room_for(case))
        for case, script in zip(cases, scripts, strict=True)
    ]


def room_for(case: Case) -> int:
    return _SPARE_ENTRIES + 4 * (size(case.expected) + case.effort.entries)


def try_edits(
    exam: Exam,
    bench: Bench,
    cases: Sequence[Case],
    edit_sets: Sequence[tuple[int, ...]],
    allowance: Allowance,
    is_strict: bool = False,
    guards_inputs: bool = True,
) -> list[Verdicts]:
    """Guarding the inputs against change costs more than most scripts do."""
    if not edit_sets:
        return []
    scripts = scripts_for(exam, bench, cases)
    if not guards_inputs:
        scripts = [script._replace(unchanged_inputs=False) for script in scripts]
    tried = bench.trial(scripts, edit_sets, allowance, is_strict)
    distinct = {
        (position, id(outcome)): outcome
        for each in tried
        for position, outcome in enumerate(each.outcomes)
    }
    their_cases = [cases[position] for position, _ in distinct]
    outcomes = list(distinct.values())
    if any(case.rule.check for case in cases):
        outcomes = _checked(exam, bench, their_cases, outcomes)
    passed = dict(zip(distinct, map(_passes, their_cases, outcomes), strict=True))
    return [
        Verdicts(steps, row, [passed[position, id(each)] for position, each in enumerate(row)])
        for steps, row in tried
    ]


def _checked(exam: Exam, bench: Bench, cases: list[Case], outcomes: list[Outcome]) -> list[Outcome]:
    """Each answer is checked once, since a round of checks costs two new workers."""
    distinct = {id(case): case for case in cases}
    questions = {key: _digest(c.rule.check, c.input, c.expected) for key, c in distinct.items()}
    keys = {
        i: _digest(questions[id(case)], outcome.value)
        for i, (case, outcome) in enumerate(zip(cases, outcomes, strict=True))
        if case.rule.check and outcome.kind == "returned"
    }
    due = [i for i, key in keys.items() if key not in bench.checked]
    for start in range(0, len(due), _CHECKS_AT_ONCE):
        bench.release()  # a warm parent has one worker at a time
        part, began = due[start : start + _CHECKS_AT_ONCE], time.monotonic()
        asked = [cases[i] for i in part], [outcomes[i] for i in part]
        replies = with_checks(exam.exercise, exam.policy, *asked, bench.runner)
        bench.checked.update((keys[i], r.checked) for i, r in zip(part, replies, strict=True))
        bench.charge(time.monotonic() - began)
    return [
        outcome._replace(checked=bench.checked[keys[i]]) if i in keys else outcome
        for i, outcome in enumerate(outcomes)
    ]


def _digest(*values: Value) -> bytes:
    return blake2b(b"".join(map(encode, values))).digest()


def _passes(case: Case, outcome: Outcome) -> bool:
    """Without wording a message for each wrong answer."""
    if case.raises or case.rule.check:
        return passes(case, outcome)
    return outcome.kind == "returned" and matches(case.expected, outcome.value, case.rule)
