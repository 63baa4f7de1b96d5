"""Matches a submission's answers against those of the exercise's known wrong solutions."""

import random
from collections.abc import Iterator, Sequence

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


def rehearse(exam: Exam, runner: Runner) -> Iterator[None]:
    """Run the known mistakes ahead of need, one in each step."""
    for index in range(len(exam.exercise.mistakes)):
        _Candidate(exam, index, runner).outcomes(exam.exercise.cases)
        yield


class _Candidate:
    def __init__(self, exam: Exam, index: int, runner: Runner) -> None:
        self.exam, self.index, self.runner = exam, index, runner
        self.mistake = exam.exercise.mistakes[index]

    def outcomes(self, cases: Sequence[Case], nudged: bool = False) -> list[Outcome]:
        exam, cache = self.exam, self.exam.mistake_outcomes
        if new := [case for case in cases if (self.index, case.name, nudged) not in cache]:
            inputs = list(map(_nudged, new)) if nudged else new
            run = run_trusted(exam.exercise, self.mistake.source, inputs, exam.seed, self.runner)
            for case, outcome in zip(new, run.outcomes or [run.load] * len(new), strict=True):
                cache[self.index, case.name, nudged] = outcome
        return [cache[self.index, case.name, nudged] for case in cases]

    def unlike(self, trials: Sequence[Trial]) -> list[Case]:
        pairs = zip(trials, self.outcomes([case for case, _ in trials]), strict=True)
        return [
            case for (case, theirs), its in pairs if not _alike(case, its, theirs, self.mistake)
        ]

    def explains(self, failing: Sequence[Trial], passing: Sequence[Trial]) -> bool:
        sample = failing[:: (len(failing) + 2) // 3]  # rules out most, and cheaply
        if len(self.unlike(sample)) == len(sample):
            return False
        doubtful = self.unlike(failing)
        if 2 * len(doubtful) > len(failing):
            return False
        passed = [case for case, _ in passing]
        pairs = zip(passed, self.outcomes(passed), strict=True)
        doubtful += [case for case, its in pairs if not passes(case, its)]
        # A wrong method can land on a tie or on 0/0, where two spellings of it need not agree.
        # Such a case shows itself: the least change to its input changes the answer.
        twice = zip(doubtful, self.outcomes(doubtful), self.outcomes(doubtful, True), strict=True)
        return not any(_alike(*each, self.mistake) for each in twice)


def _alike(case: Case, ours: Outcome, theirs: Outcome, mistake: Mistake) -> bool:
    if ours.kind != "returned" or theirs.kind != "returned":
        return (ours.kind, ours.message) == (theirs.kind, theirs.message)
    rule = mistake.rule or case.rule
    rule = rule._replace(ties=(), decimals=None, atol=2 * rule.atol)  # both may be off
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
