"""`grade [TARGET...]` for a learner at the terminal. grade.py writes files and other formats."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from grader.commands.grade import rerun_command
from grader.course.course import Course, find_course
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.model.result import Result
from grader.practice.progress import group_of
from grader.practice.untouched import grade_started
from grader.report import terminal
from grader.report.lines import Line, inert
from grader.report.summary import summary
from grader.report.suspects import suspect_lines
from grader.report.text import FEW, report
from grader.run.runner import Runner
from grader.run.supervisor import MAX_PRINTED


def run(options: Namespace) -> int:
    with Runner(options.started) as runner:
        course = find_course(options.course)
        targets = Targets(course, options.exercise)
        placements = [each for text in options.targets or [None] for each in targets.resolve(text)]
        session = Session(course, options.seed, runner, Options(options.hints))
        if options.case is None:
            result = grade_started(session, placements)
        else:
            result = session.grade(placements, options.case)
            terminal.show(_printed_by_passes(result))
        terminal.show(_text(course, result, options))
        sys.stderr.writelines(f"grade: {inert(fault)}\n" for fault in result.faults)
        terminal.show(suspect_lines(session.with_suspects(result), terminal.width()))
    return result.exit_code


def _text(course: Course, result: Result, options: Namespace) -> list[Line]:
    rerun = partial(rerun_command, result, options)
    statuses = [each.status for each in result.exercises]
    is_mixed = len({status in ("failed", "error") for status in statuses}) > 1
    if len(statuses) <= FEW and not is_mixed:
        return report(result, terminal.width(), rerun)
    groups = {name: group_of(course, name)[0] for name in course.names}
    return summary(result, groups, terminal.width(), rerun)


def _printed_by_passes(result: Result) -> Iterator[Line]:
    """The report itself shows only what a failure printed."""
    passes = (case for each in result.exercises for case in each.cases if case.status == "passed")
    for case in passes:
        if rows := case.printed.rstrip().splitlines():
            yield [(f"On {case.name}, your code printed:", "dim")]
            yield from [*([("│ ", "dim"), (row, "")] for row in rows), []]
        if len(case.printed.encode(errors="replace")) >= MAX_PRINTED:
            yield from [[("That is only the start. `grade debug` shows it all.", "dim")], []]
