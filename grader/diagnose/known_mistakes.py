"""Matches a submission's answers against those of the exercise's known wrong solutions."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence

from grader.course.tags import array_of
from grader.diagnose.trials import Trial
from grader.exam.checks import with_checks
from grader.exam.exam import Exam
from grader.exam.preparing import trusted_scripts
from grader.exam.trusted import reference_program, trusted
from grader.judge.compare import matches
from grader.judge.values import mapped
from grader.judge.verdict import passes
from grader.model.exercise import Case, Mistake
from grader.model.outcome import Outcome
from grader.model.program import Task
from grader.model.result import Diagnosis
from grader.model.values import Array, Value
from grader.run.runner import Runner

_NUDGES = 2


class KnownMistakes:
    def __init__(self, exam: Exam, runner: Runner) -> None:
        self.exam, self.runner = exam, runner
        self.mistakes = exam.exercise.mistakes

    def match(self, failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
        if any(not trial.case.rule.ties for trial in failing):  # in a tie, the solver decides
            failing = [trial for trial in failing if not trial.case.rule.ties]
            passing = [trial for trial in passing if not trial.case.rule.ties]
        sample = failing[:: (len(failing) + 2) // 3]  # rules out most, and cheaply
        self.run(range(len(self.mistakes)), [case for case, _ in sample])
        for index, mistake in enumerate(self.mistakes):
            is_likely = 2 * len(self.unlike(index, sample)) <= len(sample)
            if is_likely and self.explains(index, failing, passing):
                return Diagnosis(mistake.name, mistake.hint)
        return None

    def run_ahead(self) -> Iterator[None]:
        """Run the mistakes before they are needed, one in each step."""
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
        for nudge in range(1, _NUDGES + 1):
            self.run([index], doubtful, nudge)
            nudged = [Trial(case, self.outcome(index, case, nudge)) for case in doubtful]
            unstable = {case.name for case in self.unlike(index, nudged)}
            doubtful = [case for case in doubtful if case.name not in unstable]
        return not doubtful

    def unlike(self, index: int, trials: Sequence[Trial]) -> list[Case]:
        mistake = self.mistakes[index]
        return [c for c, actual in trials if not _alike(c, self.outcome(index, c), actual, mistake)]

    def outcome(self, index: int, case: Case, nudge: int = 0) -> Outcome:
        return self.exam.mistake_outcomes[index, case.name, nudge]

    def run(self, indices: Iterable[int], cases: Sequence[Case], nudge: int = 0) -> None:
        exercise, known = self.exam.exercise, self.exam.mistake_outcomes
        inputs = {case.name: case._replace(input=_nudged(case.input, nudge)) for case in cases}
        due = {i: [inputs[n] for n in inputs if (i, n, nudge) not in known] for i in indices}
        due = {index: chosen for index, chosen in due.items() if chosen}
        tasks = [
            Task(
                reference_program(exercise, self.mistakes[i].source),
                trusted_scripts(exercise, due[i]),
            )
            for i in due
        ]
        runs = self.runner.run_together(tasks, trusted(self.exam.policy)) if tasks else []
        for (index, chosen), run in zip(due.items(), runs, strict=True):
            outcomes = run.outcomes or [run.load] * len(chosen)
            checked = with_checks(exercise, self.exam.policy, chosen, outcomes, self.runner)
            known.update({(index, c.name, nudge): o for c, o in zip(chosen, checked, strict=True)})


def _alike(case: Case, known: Outcome, actual: Outcome, mistake: Mistake) -> bool:
    if known.kind != "returned" or actual.kind != "returned":
        return (known.kind, known.message) == (actual.kind, actual.message)
    rule = mistake.rule or case.rule
    rule = rule._replace(ties=(), decimals=None, atol=2 * rule.atol)  # both may be off
    return matches(known.value, actual.value, rule)


def _nudged(inputs: dict[str, Value], nudge: int) -> dict[str, Value]:
    draw = random.Random(nudge).uniform
    return changed_numbers(inputs, lambda x: x * (1 + draw(-1e-13, 1e-13))) if nudge else inputs


def changed_numbers(inputs: dict[str, Value], change: Callable[[Value], Value]) -> dict[str, Value]:
    """With each entry of each list or NumPy array changed. Lone numbers are often counts."""
    changed = dict(inputs)
    for name, value in inputs.items():
        if isinstance(value, list):
            changed[name] = mapped(change, value)
        elif isinstance(value, Array) and value.is_packed and value.library == "numpy":
            changed[name] = array_of(mapped(change, value.entries()), shape=list(value.shape))
    return changed
