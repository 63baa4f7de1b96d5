"""Grades one learner. This is what runs in a pool process, or on a cluster's worker."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from grader.classroom.details import Cell, Details
from grader.classroom.store import Graded
from grader.course.fingerprint import digest, of_grader
from grader.exam.exam import Exam
from grader.fault import Fault
from grader.grading.grader import Grader, Options
from grader.intake.placing import Placement
from grader.judge.forms import as_lists
from grader.model.program import Source
from grader.model.result import ExerciseResult, Result
from grader.report import as_json
from grader.report.lines import plain
from grader.report.text import report
from grader.run.runner import Runner

_LARGEST_COMPARED = 10_000  # entries of an array; of a larger one, only the shape counts
_idle: deque[Runner] = deque()  # warm between jobs; a cluster's worker needs one for each thread


class Setting(NamedTuple):
    names: list[str]  # of the exercises that count
    exams: dict[str, Exam]  # of those, and of any that they need
    seed: int
    sandbox: bool
    options: Options
    grader: str  # its fingerprint


class Job(NamedTuple):
    identity: dict[str, str]  # stored at the head of the learner's result
    placement: Placement


def require_version(grader: str) -> None:
    if grader != of_grader():
        raise Fault("The cluster has another version of eigengrade. Install the same everywhere.")


@contextmanager
def borrowed_runner(setting: Setting) -> Iterator[Runner]:
    require_version(setting.grader)
    try:
        runner = _idle.pop()
    except IndexError:
        runner = Runner()
    try:
        if setting.sandbox:
            runner.require_sandbox()
        yield runner
    except BaseException:
        runner.close()
        raise
    _idle.append(runner)


def grade_learner(setting: Setting, job: Job) -> Graded:
    with borrowed_runner(setting) as runner:
        grader = Grader(setting.exams.__getitem__, job.placement, runner, setting.options)
        grader.share_workers(setting.names)
        results = tuple(map(grader.grade, setting.names))
    result = Result(setting.seed, results, runner.protections, tuple(job.placement.notes))
    chosen = (grader.on_own_code(name).submission for name in setting.names)
    details = Details(
        feedback=plain(report(result)),
        revealed=plain(report(result.revealed())) if setting.options.reveal else None,
        code={each.source.path: _cells(each.source) for each in chosen if each},
        wrong_answers={
            each.exercise.name: answers
            for each in result.exercises
            if (answers := _wrong_answers(each))
        },
        unsearched={each.exercise.name: each.path for each in results if each.searchable},
    )
    return Graded(as_json.dumps(job.identity | as_json.record(result), None), details)


def _cells(file: Source) -> list[Cell]:
    if file.cells is not None:
        return [Cell(cell, text) for cell, text in file.cells]
    return [Cell(None, file.code.decode("utf-8-sig", errors="replace"))]


def _wrong_answers(result: ExerciseResult) -> str | None:
    """A digest of what the code did on each visible case that it failed."""
    outcomes = {case.name: case.failure.outcome for case in result.cases if case.failure}
    if not any(outcome.kind in ("returned", "raised") for outcome in outcomes.values()):
        return None  # two endless loops need not have one cause
    return digest(
        repr(
            (
                name,
                outcome.kind,
                outcome.message,
                _rounded(as_lists(outcome.value, _LARGEST_COMPARED)),
            )
        )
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
