"""Grades one learner. This is what runs in a pool process, or on a cluster's worker."""

from collections import deque
from typing import NamedTuple

from grader.classroom.details import Details, Source
from grader.classroom.store import Graded
from grader.course.fingerprint import digest, of_grader
from grader.course.placing import Placement
from grader.course.submission import Submission
from grader.fault import Fault
from grader.grading.exam import Exam
from grader.grading.path import grade_hand_in
from grader.judge.result import ExerciseResult
from grader.report import as_json
from grader.report.lines import plain
from grader.report.text import report
from grader.run.runner import Runner

_idle: deque[Runner] = deque()  # warm between jobs; a cluster's worker needs one for each thread


class Setting(NamedTuple):
    exams: dict[str, Exam]
    sandbox: bool
    reveal: bool
    grader: str  # its fingerprint


class Job(NamedTuple):
    identity: dict[str, str]  # stored at the head of the learner's result
    placement: Placement


def require_version(grader: str) -> None:
    if grader != of_grader():
        raise Fault("The cluster has another version of eigengrade. Install the same everywhere.")


def grade_learner(setting: Setting, job: Job) -> Graded:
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
    details = Details(
        feedback=plain(report(result)),
        revealed=plain(report(result)) if setting.reveal else None,
        code={
            file.path: _sources(file)
            for each in result.exercises
            for file in job.placement.candidates.get(each.exercise.name, ())
            if file.path == each.path
        },
        wrong_answers={
            each.exercise.name: answers
            for each in result.exercises
            if (answers := _wrong_answers(each))
        },
    )
    return Graded(as_json.dumps(job.identity | as_json.record(result), None), details)


def _sources(file: Submission) -> list[Source]:
    if file.cells is not None:
        return [Source(cell, text) for cell, text in file.cells]
    return [Source(None, file.code.decode("utf-8-sig", errors="replace"))]


def _wrong_answers(result: ExerciseResult) -> str | None:
    """A digest of what the code did on each visible case that it failed."""
    outcomes = {case.name: case.failure.outcome for case in result.cases if case.failure}
    if not any(outcome.kind in ("returned", "raised") for outcome in outcomes.values()):
        return None  # two endless loops need not have one cause
    return digest(
        repr((name, outcome.kind, outcome.message, _rounded(outcome.value)))
        for name, outcome in outcomes.items()
    )


def _rounded(value: object) -> object:
    """Without the noise that tells two ways of writing one formula apart."""
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    if isinstance(value, dict):
        return sorted((repr(key), repr(_rounded(item))) for key, item in value.items())
    if isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**6):
        return f"{round(value, 9) + 0.0:.6g}"
    return hex(value) if isinstance(value, int) else value  # repr refuses a huge int


def close_runners() -> None:
    while _idle:
        _idle.pop().close()
