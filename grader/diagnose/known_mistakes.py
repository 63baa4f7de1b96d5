"""Matches a submission's answers against those of the exercise's known wrong solutions."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from grader.diagnose import chance
from grader.diagnose.inputs import MAX_CHANGED, changed_numbers, names_holding
from grader.diagnose.outline import has_nan
from grader.diagnose.sampling import sampled
from grader.diagnose.trials import Evidence, Trial
from grader.exam.checks import with_checks
from grader.exam.exam import Exam
from grader.exam.preparing import trusted_scripts
from grader.exam.trusted import reference_program, trusted
from grader.judge.compare import matches
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.judge.values import shape
from grader.judge.verdict import passes
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.program import Program, Task
from grader.model.result import Diagnosis
from grader.model.values import Value, size
from grader.run.runner import Runner

_NUDGES = 1, 2  # the seeds of the nudged inputs. 0 stands for the inputs as they are
_REFERENCE = -1  # in place of a mistake's index
_BATCH = 20  # mistakes that are screened in one worker. A match saves running the rest


class KnownMistakes:
    def __init__(self, exam: Exam, runner: Runner) -> None:
        self.exam, self.runner = exam, runner
        self.mistakes = exam.exercise.mistakes

    def run_ahead(self) -> Iterator[None]:
        """Run the mistakes before they are needed, one in each step."""
        for index in range(len(self.mistakes)):
            self.run([index], self.exam.exercise.cases)
            yield

    def match(self, evidence: Evidence) -> Diagnosis | None:
        evidence = _most_telling(evidence)
        fitting = (index for index in self.likely(evidence) if self.explains(index, evidence))
        index = self.best_for_one_case(evidence) if evidence.set_aside else next(fitting, None)
        if index is None:
            return None
        return Diagnosis(self.mistakes[index].name, self.mistakes[index].hint)

    def likely(self, evidence: Evidence) -> Iterator[int]:
        """Two cases rule out most mistakes. Not the smallest, on which many mistakes agree."""
        count = len(evidence.failing)
        sample = [evidence.failing[i] for i in sorted({count // 2, count * 3 // 4})]
        for start in range(0, len(self.mistakes), _BATCH):
            batch = range(len(self.mistakes))[start : start + _BATCH]
            self.run(batch, [trial.case for trial in sample])
            yield from (i for i in batch if len(self.unlike(i, sample)) < len(sample))

    def explains(self, index: int, evidence: Evidence) -> bool:
        self.run([index], [trial.case for trial in evidence.trials])
        doubtful = self.unlike(index, evidence.failing)
        if 2 * len(doubtful) > len(evidence.failing):
            return False
        doubtful += [t for t in evidence.passing if not passes(t.case, self.answer(index, t))]
        return self.is_unstable_on(index, doubtful)

    def best_for_one_case(self, evidence: Evidence) -> int | None:
        """On one case, different mistakes often agree. The other failures may tell them apart."""
        [trial] = evidence.failing
        needed = chance.needed(chance.FOR_A_CAUSE, evidence)
        if not trial.has_two_values or chance.bits([trial], chance.changed_entries) < needed:
            return None
        fitting = [index for index in self.likely(evidence) if self.explains(index, evidence)]
        others = [each for each in evidence.set_aside if each.extent == "whole"]
        self.run(fitting, [each.case for each in others])
        misses = {index: len(self.unlike(index, others)) for index in fitting}
        best = [index for index in fitting if misses[index] == min(misses.values())]
        return best[0] if len({self.mistakes[index].name for index in best}) == 1 else None

    def is_unstable_on(self, index: int, trials: Sequence[Trial]) -> bool:
        """A wrong method can land on a tie or on 0/0, where two spellings of it need not agree.

        Such a case shows itself: the least change to its input changes the mistake's answer, and
        not the right one.
        """
        if not all(_could_be_noise(self.answer(index, trial), trial.outcome) for trial in trials):
            return False
        self.run([index, _REFERENCE], [trial.case for trial in trials], _NUDGES)
        return all(any(self.is_moved(index, trial, n) for n in _NUDGES) for trial in trials)

    def is_moved(self, index: int, trial: Trial, nudge: int) -> bool:
        if not passes(trial.case, self.answer(_REFERENCE, trial, nudge)):
            return False
        nudged = self.answer(index, trial, nudge)
        return nudged.kind == "returned" and not self.agrees(index, trial, nudged)

    def unlike(self, index: int, trials: Sequence[Trial]) -> list[Trial]:
        return [trial for trial in trials if not self.agrees(index, trial, trial.outcome)]

    def agrees(self, index: int, trial: Trial, actual: Outcome) -> bool:
        known = self.answer(index, trial)
        if known.kind != "returned" or actual.kind != "returned":
            return (known.kind, known.message) == (actual.kind, actual.message)
        rule = self.mistakes[index].rule or trial.rule
        rule = rule._replace(ties=(), decimals=None, atol=2 * rule.atol)  # both may be off
        return matches(known.value, actual.value, rule)

    def answer(self, index: int, trial: Trial, nudge: int = 0) -> Outcome:
        outcome = self.exam.mistake_outcomes[index, trial.case.name, nudge]
        if trial.extent == "sample":
            return outcome._replace(value=sampled(outcome.value))
        return outcome

    def run(
        self, indices: Iterable[int], cases: Sequence[Case], nudges: Sequence[int] = (0,)
    ) -> None:
        """Fill the exam's cache, all in one worker."""
        exercise, cache = self.exam.exercise, self.exam.mistake_outcomes
        due = {
            (index, nudge): [self.nudged(case, nudge) for case in missing]
            for index in indices
            for nudge in nudges
            if (missing := [case for case in cases if (index, case.name, nudge) not in cache])
        }
        tasks = [Task(self.program(i), trusted_scripts(exercise, due[i, n])) for i, n in due]
        runs = self.runner.run_together(tasks, trusted(self.exam.policy)) if tasks else []
        for ((index, nudge), chosen), run in zip(due.items(), runs, strict=True):
            outcomes = run.outcomes or [run.load] * len(chosen)
            checked = with_checks(exercise, self.exam.policy, chosen, outcomes, self.runner)
            cache.update({(index, c.name, nudge): o for c, o in zip(chosen, checked, strict=True)})

    def program(self, index: int) -> Program:
        if index == _REFERENCE:
            return reference_program(self.exam.exercise)
        return reference_program(self.exam.exercise, self.mistakes[index].source)

    @cached_property
    def measurements(self) -> set[str]:
        """The inputs that hold floats in some case. The rest may be indices or labels."""
        return names_holding((case.input for case in self.exam.exercise.cases), float)

    def nudged(self, case: Case, nudge: int) -> Case:
        if not nudge or size(case.input) > MAX_CHANGED:
            return case
        draw = random.Random(nudge).uniform

        def change(number: Value) -> Value:
            return number * (1 + draw(-1e-13, 1e-13))

        return case._replace(input=changed_numbers(case.input, self.measurements, change))


def _most_telling(evidence: Evidence) -> Evidence:
    """In a tie the solver decides, and large cases are slow, so others are used where they fail."""

    def is_plain(trial: Trial) -> bool:
        return not trial.rule.ties and trial.extent == "whole"

    if failing := list(filter(is_plain, evidence.failing)):
        return evidence._replace(failing=failing, passing=list(filter(is_plain, evidence.passing)))
    return evidence


def _could_be_noise(known: Outcome, actual: Outcome) -> bool:
    """Rounding can change numbers, or end in 0/0. It cannot make text of a matrix."""
    if known.kind != "returned":
        return True
    expected = as_lists(known.value, LARGE_ARRAY)
    if actual.kind != "returned":
        return "ArithmeticError" in actual.exception or has_nan(expected)
    is_text = isinstance(actual.value, str) and not isinstance(expected, str)
    return shape(expected) == shape(actual.value) and not is_text
