"""Matches a submission's answers against those of the exercise's known wrong solutions."""

import random
from collections.abc import Sequence

from grader.course.model import Case, Mistake, Value
from grader.grading.exam import Exam, run_trusted
from grader.judge.compare import matches
from grader.judge.patterns import Trial
from grader.judge.result import Diagnosis
from grader.judge.values import mapped
from grader.judge.verdict import passes
from grader.run.outcome import Outcome
from grader.run.runner import Runner


def known_mistake(
    exam: Exam, failing: Sequence[Trial], passing: Sequence[Trial], runner: Runner
) -> Diagnosis | None:
    if any(trial.outcome.kind not in ("returned", "raised") for trial in failing):
        return None
    for index, mistake in enumerate(exam.exercise.mistakes):
        if _Candidate(exam, index, runner).explains(failing, passing):
            return Diagnosis(mistake.name, mistake.hint)
    return None


class _Candidate:
    def __init__(self, exam: Exam, index: int, runner: Runner) -> None:
        self.exam, self.index, self.runner = exam, index, runner
        self.mistake = exam.exercise.mistakes[index]

    def outcomes(self, trials: Sequence[Trial], nudged: bool = False) -> list[Outcome]:
        cache = self.exam.mistake_outcomes
        cases = [case for case, _ in trials if (self.index, case.name, nudged) not in cache]
        if cases:
            inputs = list(map(_nudged, cases)) if nudged else cases
            exam = self.exam
            run = run_trusted(exam.exercise, self.mistake.source, inputs, exam.seed, self.runner)
            for case, outcome in zip(cases, run.outcomes or [run.load] * len(cases), strict=True):
                cache[self.index, case.name, nudged] = outcome
        return [cache[self.index, case.name, nudged] for case, _ in trials]

    def unlike(self, trials: Sequence[Trial]) -> list[Trial]:
        pairs = zip(trials, self.outcomes(trials), strict=True)
        return [t for t, its in pairs if not _alike(t.case, its, t.outcome, self.mistake)]

    def explains(self, failing: Sequence[Trial], passing: Sequence[Trial]) -> bool:
        sample = failing[:: max(1, (len(failing) + 2) // 3)]  # rules out most, and cheaply
        if len(self.unlike(sample)) == len(sample):
            return False
        doubtful = self.unlike(failing)
        if 2 * len(doubtful) > len(failing):
            return False
        pairs = zip(passing, self.outcomes(passing), strict=True)
        doubtful += [trial for trial, its in pairs if not passes(trial.case, its)]
        # A wrong method can land on a tie or on 0/0, where two spellings of it need not agree.
        # Such a case shows itself: the least change to its input changes the answer.
        return not any(
            _alike(trial.case, before, after, self.mistake)
            for trial, before, after in zip(
                doubtful, self.outcomes(doubtful), self.outcomes(doubtful, True), strict=True
            )
        )


def _alike(case: Case, ours: Outcome, theirs: Outcome, mistake: Mistake) -> bool:
    if ours.kind != "returned" or theirs.kind != "returned":
        return (ours.kind, ours.message) == (theirs.kind, theirs.message)
    rule = case.rule._replace(ties=(), decimals=None, atol=2 * case.rule.atol)  # both may be off
    if mistake.rule:
        rule = rule._replace(
            up_to=mistake.rule.up_to, atol=max(rule.atol, mistake.rule.atol), rtol=mistake.rule.rtol
        )
    return matches(ours.value, theirs.value, rule)


def _nudged(case: Case) -> Case:
    draw = random.Random(0).uniform

    def nudge(value: Value) -> Value:
        return (
            mapped(lambda x: x * (1 + draw(-1e-13, 1e-13)), value)
            if isinstance(value, list)
            else value
        )

    return case._replace(input={name: nudge(value) for name, value in case.input.items()})
