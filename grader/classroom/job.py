"""Grades one learner. This is what runs in a pool process, or on a cluster's worker."""

from collections import deque
from typing import NamedTuple

from grader.course.fingerprint import of_grader
from grader.course.placing import Placement
from grader.fault import Fault
from grader.grading.exam import Exam
from grader.grading.path import grade_hand_in
from grader.report import as_json
from grader.report.lines import plain
from grader.report.text import report
from grader.run.runner import Runner

_idle: deque[Runner] = deque()  # warm between jobs; a cluster's worker needs one for each thread


class Setting(NamedTuple):
    exams: dict[str, Exam]
    sandbox: bool
    grader: str  # its fingerprint


class Job(NamedTuple):
    identity: dict[str, str]  # stored at the head of the learner's result
    placement: Placement


def require_version(grader: str) -> None:
    if grader != of_grader():
        raise Fault("The cluster has another version of eigengrade. Install the same everywhere.")


def grade_learner(setting: Setting, job: Job) -> tuple[str, str]:
    """The result as JSON, and the feedback."""
    require_version(setting.grader)
    try:
        runner = _idle.pop()
    except IndexError:
        runner = Runner()
    try:
        if setting.sandbox:
            runner.require_sandbox()
        result = grade_hand_in(setting.exams, job.placement, runner)
    except BaseException:
        runner.close()
        raise
    _idle.append(runner)
    return as_json.dumps(job.identity | as_json.record(result), None), plain(report(result))


def close_runners() -> None:
    while _idle:
        _idle.pop().close()
