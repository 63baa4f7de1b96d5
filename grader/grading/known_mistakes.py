"""Matches a submission's answers against those of the exercise's known wrong solutions."""

import random
from collections.abc import Iterable, Iterator, Sequence

from grader.course.model import Case, Mistake, Parameter, Value
from grader.course.submission import Submission
from grader.grading.exam import Exam, run_trusted
from grader.judge.compare import matches
from grader.judge.patterns import Trial
from grader.judge.result import Diagnosis
from grader.judge.values import mapped
from grader.judge.verdict import passes
from grader.run.outcome import Outcome
from grader.run.runner import Runner

_NUDGES = 2
# Holds every mistake, so that one worker can run them all.
_SWITCH = """
import functools, sys, types

@functools.cache
def _load(index):
    module = sys.modules[f"mistake{{index}}"] = types.ModuleType(f"mistake{{index}}")
    module.__builtins__ = __builtins__
    exec({sources!r}[index], vars(module))
    return getattr(module, {function!r})

def _switch(_index, *arguments, **keywords):
    return _load(_index)(*arguments, **keywords)
"""


class KnownMistakes:
    def __init__(self, exam: Exam, runner: Runner) -> None:
        self.exam, self.runner = exam, runner
        self.mistakes = exam.exercise.mistakes

    def match(self, failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
        if any(not trial.case.rule.ties for trial in failing):  # in a tie, the solver decides
            failing, passing = (
                [t for t in ts if not t.case.rule.ties] for ts in (failing, passing)
            )
        sample = failing[:: (len(failing) + 2) // 3]  # rules out most, and cheaply
        self.run(range(len(self.mistakes)), [case for case, _ in sample])
        for index, mistake in enumerate(self.mistakes):
            if 2 * len(self.unlike(index, sample)) <= len(sample) and self.explains(
                index, failing, passing
            ):
                return Diagnosis(mistake.name, mistake.hint)
        return None

    def rehearse(self) -> Iterator[None]:
        """Run the mistakes ahead of need, one in each step."""
        for index in range(len(self.mistakes)):
            self.run([index], self.exam.exercise.cases)
            yield

    def explains(self, index: int, failing: Sequence[Trial], passing: Sequence[Trial]) -> bool:
        self.run([index], [case for case, _ in (*failing, *passing)])
        doubtful = self.unlike(index, failing)
        if 2 * len(doubtful) > len(failing):
            return False
        doubtful += [case for case, _ in passing if not passes(case, self.outcome(index, case))]
        # A wrong method can land on a tie or on 0/0, where two spellings of it need not agree.
        # Such a case shows itself: the least change to its input changes the answer.
        mistake = self.mistakes[index]
        for nudge in range(1, _NUDGES + 1):
            self.run([index], doubtful, nudge)
            doubtful = [
                case
                for case in doubtful
                if _alike(
                    case, self.outcome(index, case), self.outcome(index, case, nudge), mistake
                )
            ]
        return not doubtful

    def unlike(self, index: int, trials: Sequence[Trial]) -> list[Case]:
        mistake = self.mistakes[index]
        return [c for c, theirs in trials if not _alike(c, self.outcome(index, c), theirs, mistake)]

    def outcome(self, index: int, case: Case, nudge: int = 0) -> Outcome:
        return self.exam.mistake_outcomes[index, case.name, nudge]

    def run(self, indices: Iterable[int], cases: Sequence[Case], nudge: int = 0) -> None:
        exercise, known = self.exam.exercise, self.exam.mistake_outcomes
        new = [(i, case) for i in indices for case in cases if (i, case.name, nudge) not in known]
        if not new:
            return
        sources = [mistake.source for mistake in self.mistakes]
        source = _SWITCH.format(sources=sources, function=exercise.function).encode()
        if Submission("", b"\n".join(sources)).seems_to_import("numpy"):
            source += b"import numpy"  # where the runner will see it, and save a first try without
        parameters = Parameter("_index"), *exercise.parameters
        switch = exercise._replace(function="_switch", parameters=parameters)
        calls = [c._replace(input={"_index": i, **_nudged(c, nudge)}) for i, c in new]
        run = run_trusted(switch, source, calls, self.exam.seed, self.runner)
        for (index, case), outcome in zip(new, run.outcomes or [run.load] * len(new), strict=True):
            known[index, case.name, nudge] = outcome


def _alike(case: Case, ours: Outcome, theirs: Outcome, mistake: Mistake) -> bool:
    if ours.kind != "returned" or theirs.kind != "returned":
        return (ours.kind, ours.message) == (theirs.kind, theirs.message)
    rule = mistake.rule or case.rule
    rule = rule._replace(ties=(), decimals=None, atol=2 * rule.atol)  # both may be off
    return matches(ours.value, theirs.value, rule)


def _nudged(case: Case, nudge: int) -> dict[str, Value]:
    if not nudge:
        return case.input
    draw = random.Random(nudge).uniform
    arrays = {name: value for name, value in case.input.items() if isinstance(value, list)}
    changed: dict[str, Value] = mapped(lambda x: x * (1 + draw(-1e-13, 1e-13)), arrays)
    return case.input | changed
