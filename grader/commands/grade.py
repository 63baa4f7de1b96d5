"""`grade [TARGET...]`."""

import importlib
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from types import ModuleType

from grader.cache import NO_CACHE, Cache, user_cache
from grader.course.course import Course, find_course
from grader.fault import Fault
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.model.result import ExerciseResult, Result
from grader.report import terminal
from grader.report.lines import Line, inert, plain
from grader.report.suspects import suspect_lines
from grader.report.text import FEW, report
from grader.run.caching import CachingRunner
from grader.run.protocol import KEPT_PRINTED_BYTES
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    # A grade of record is worked out afresh.
    cache = user_cache() if options.hand_in is None else NO_CACHE
    with CachingRunner(options.started, cache) as runner:
        _refuse_conflicts(options)
        try:
            session, result = _grade(options, runner, cache)
        except (Fault, OSError) as fault:  # a program that reads our output still gets its format
            session, result = None, Result(options.seed, faults=(str(fault),))
        result = result.revealed() if options.reveal else result
        shows_text = options.format == "text" or options.output
        if session and _is_practice(options):
            terminal.show(_practice_text(session.course, result, options))
        elif shows_text:
            terminal.show(_text(result, options))
        sys.stderr.writelines(_complaints(result))
        if session and any(each.searchable for each in result.exercises):
            if options.output and not options.output.startswith("/dev/"):
                _save(result, options)  # should the search be cut off, the verdict stands
            result = session.with_suspects(result)
            terminal.show(suspect_lines(result, terminal.width()) if shows_text else [])
        _deliver(result, options)
    return result.exit_code


def _is_practice(options: Namespace) -> bool:
    """A learner at the terminal gets a summary. A file, a program or an instructor gets it all."""
    is_record = options.output or options.hand_in is not None or options.reveal
    return options.format == "text" and not is_record


def _refuse_conflicts(options: Namespace) -> None:
    if options.reveal and options.format != "text":
        raise Fault("--reveal is for the text report alone, since other formats reach learners.")
    if options.output:
        from grader.report.recognising import may_overwrite

        if not may_overwrite(options.output):
            raise Fault(f"--output would overwrite {options.output}, which is not a report.")


def _grade(options: Namespace, runner: Runner, cache: Cache) -> tuple[Session, Result]:
    is_hand_in = options.hand_in is not None
    if is_hand_in and options.targets:
        raise Fault("Give either TARGET or --hand-in, not both.")
    course = find_course(options.course, [options.hand_in] if is_hand_in else [], cache)
    targets = Targets(course, options.exercise)
    if is_hand_in:
        from grader.classroom.collect import read_folder

        placement = targets.hand_in(options.hand_in, partial(read_folder, options.hand_in, course))
        if options.course is None:
            placement = placement._replace(notes=[f"Graded on {course.label}.", *placement.notes])
        placements = [placement]
        if not options.no_sandbox:
            runner.require_sandbox()
    else:
        placements = [each for text in options.targets or [None] for each in targets.resolve(text)]
    grading = Options(hints=options.hints, reveal=options.reveal)
    session = Session(course, options.seed, runner, grading)
    if _is_practice(options) and options.case is None:
        from grader.practice.untouched import grade_started

        return session, grade_started(session, placements)
    return session, session.grade(
        placements, options.case, redact=is_hand_in and not options.reveal
    )


def _rerun_command(result: Result, options: Namespace, one: ExerciseResult) -> list[str]:
    words = ["grade", os.path.join(".", one.path) if one.path[0] == "-" else one.path]
    is_shared = sum(each.path == one.path for each in result.exercises) > 1
    has_own_file = one.exercise.file == f"{one.exercise.name}.py" == os.path.basename(one.path)
    if is_shared or options.exercise or not (has_own_file or one.path in options.targets):
        words += ["--exercise", one.exercise.name]
    words += ["--course", options.course] if options.course else []
    words += ["--seed", str(options.seed)] if options.seed else []
    return words


def _text(result: Result, options: Namespace) -> list[Line]:
    rerun = partial(_rerun_command, result, options)
    return report(result, terminal.width(), rerun, is_hand_in=options.hand_in is not None)


def _practice_text(course: Course, result: Result, options: Namespace) -> list[Line]:
    printed = [] if options.case is None else list(_printed_by_passes(result))
    is_mixed = len({each.status in ("failed", "error") for each in result.exercises}) > 1
    if len(result.exercises) <= FEW and not is_mixed:
        return printed + _text(result, options)
    from grader.practice.progress import group_of
    from grader.report.summary import summary

    groups = {name: group_of(course, name)[0] for name in course.names}
    rerun = partial(_rerun_command, result, options)
    return printed + summary(result, groups, terminal.width(), rerun)


def _printed_by_passes(result: Result) -> Iterator[Line]:
    """The report itself shows only what a failure printed."""
    passes = (case for each in result.exercises for case in each.cases if case.status == "passed")
    for case in passes:
        if rows := case.printed.rstrip().splitlines():
            yield [(f"On {case.name}, your code printed:", "dim")]
            yield from [*([("│ ", "dim"), (row, "")] for row in rows), []]
        if len(case.printed.encode(errors="replace")) >= KEPT_PRINTED_BYTES:
            yield from [[("That is only the start. `grade debug` shows it all.", "dim")], []]


def _complaints(result: Result) -> list[str]:
    return [f"grade: {inert(fault)}\n" for fault in result.faults]


def _format(name: str) -> ModuleType:
    return importlib.import_module(f"grader.report.{'as_json' if name == 'json' else name}")


def _deliver(result: Result, options: Namespace) -> None:
    if options.output:
        _save(result, options)
    elif options.format != "text":
        print(terminal.printable(_format(options.format).render(result)), end="")
    if options.format == "github" and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        with open(path, "a", encoding="utf-8") as file:
            file.write(_format("github").summary(result))


def _save(result: Result, options: Namespace) -> None:
    if options.format == "text":
        document = plain(_text(result, options)) + "".join(_complaints(result))
    else:
        document = _format(options.format).render(result)
    os.makedirs(os.path.dirname(options.output) or ".", exist_ok=True)
    with open(options.output, "w", encoding="utf-8") as file:
        file.write(document)
