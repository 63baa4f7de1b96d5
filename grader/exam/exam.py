"""An exercise made ready to grade: its generated cases drawn, and every answer known."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.exam.checks import with_checks
from grader.exam.terms import script_for
from grader.judge.verdict import passes
from grader.model.exercise import Case, Exercise
from grader.model.outcome import Outcome, Run
from grader.model.program import Policy, Program, Task
from grader.run.runner import Runner


class Exam(NamedTuple):
    exercise: Exercise
    policy: Policy  # for learners' code
    entries: int  # the most that a submission may return for one case
    mistake_outcomes: dict[tuple[int, str, int], Outcome]  # a cache, filled by the diagnosis

    @property
    def seed(self) -> int:
        return self.policy.seed

    def task(self, program: Program, cases: Sequence[Case]) -> Task:
        return Task(program, [script_for(self.exercise, case, self.entries) for case in cases])

    def run(
        self, program: Program, cases: Sequence[Case], runner: Runner, guess: bool = True
    ) -> Run:
        """The outcomes are in the order of `cases`, which has no bearing on how they are run."""
        ordered = in_running_order(cases)
        run = runner.run(self.task(program, ordered), self.policy, guess)
        return self.completed(run, ordered, cases, runner)

    def completed(
        self, run: Run, ordered: Sequence[Case], cases: Sequence[Case], runner: Runner
    ) -> Run:
        """A run of the `ordered` cases, with their custom checks made, in the order of `cases`."""
        if not run.outcomes:
            return run
        outcomes = with_checks(self.exercise, self.policy, ordered, run.outcomes, runner)
        by_name = {case.name: outcome for case, outcome in zip(ordered, outcomes, strict=True)}
        return run._replace(outcomes=tuple(by_name[case.name] for case in cases))

    def passes_all(self, program: Program, cases: Sequence[Case], runner: Runner) -> bool:
        run = self.run(program, cases, runner)
        return bool(run.outcomes) and all(map(passes, cases, run.outcomes))


def in_running_order(cases: Sequence[Case]) -> list[Case]:
    """The smallest input first, so that slow code finishes what it can."""
    return sorted(cases, key=lambda case: (case.effort, case.name))
