"""Runs several of one learner's exercises in one worker, since a fork costs more than a file does.

A score must equal that of the exercise on its own, so only a result that sharing cannot have
lowered is kept. The caller runs the others again, alone.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.exam.exam import Exam, in_running_order
from grader.model.outcome import Run
from grader.model.program import Policy, Program
from grader.run.runner import Runner, likely_libraries


class Job(NamedTuple):
    exam: Exam
    program: Program


class SharedRun(NamedTuple):
    job: Job
    run: Run
    was_alone: bool  # in effect: nothing else ran before its last case


def run_shared(jobs: Sequence[Job], runner: Runner) -> Iterator[SharedRun]:
    groups: dict[Policy, list[Job]] = {}
    for job in jobs:
        groups.setdefault(_common_terms(job), []).append(job)
    for policy, group in groups.items():
        if len(group) > 1:
            yield from _run_group(group, policy, runner)


def _common_terms(job: Job) -> Policy:
    """Equal for exercises whose own workers would be alike. `costly` only adds to what is told."""
    policy = job.exam.policy
    libraries = likely_libraries(job.program, policy).union(policy.required)
    return policy._replace(required=tuple(sorted(libraries)), costly=())


def _run_group(group: list[Job], policy: Policy, runner: Runner) -> Iterator[SharedRun]:
    costly = {name: None for job in group for name in job.exam.policy.costly}
    orders = [in_running_order(exam.exercise.cases) for exam, _ in group]
    tasks = [
        exam.task(program, cases) for (exam, program), cases in zip(group, orders, strict=True)
    ]
    runs = runner.try_together(tasks, policy._replace(costly=tuple(costly)))
    for job, ordered, run in zip(group, orders, runs, strict=True):
        if run:
            exam = job.exam
            was_alone = job is group[0] and not any(case.hidden for case in ordered)
            completed = exam.completed(run, ordered, exam.exercise.cases, runner)
            yield SharedRun(job, completed, was_alone)
