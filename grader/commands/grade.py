"""`grade [TARGET...]`."""

import importlib
import os
import shlex
import sys
from argparse import Namespace
from functools import partial

from grader.course.folder import find_course
from grader.course.submission import SUFFIXES
from grader.course.targets import read_hand_in, read_target
from grader.fault import Fault
from grader.grading.session import Session
from grader.judge.result import ExerciseResult, Result
from grader.report import terminal
from grader.report.lines import inert, plain
from grader.report.text import report
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    if options.output and options.output.lower().endswith(SUFFIXES):
        raise Fault(f"--output would overwrite code in {options.output}. Choose another name.")
    with Runner() as runner:
        terminal.show([])  # imports rich now, while the warm parent is busy with its own imports
        try:
            result = _grade(options, runner)
        except (Fault, OSError) as fault:  # a program that reads our output still gets its format
            result = Result(options.seed, faults=(str(fault),))
        _write(result, options)
    return result.exit_code


def _grade(options: Namespace, runner: Runner) -> Result:
    course = find_course(options.course)
    if options.hand_in is None:
        targets = [read_target(course, text) for text in options.targets or [None]]
    elif options.targets:
        raise Fault("Give either TARGET or --hand-in, not both.")
    else:
        targets = [read_hand_in(course, options.hand_in)]
        if not options.no_sandbox:
            runner.require_sandbox()
    return Session(course, options.seed, runner).grade(targets, options.exercise, options.case)


def rerun_command(result: Result, options: Namespace, one: ExerciseResult) -> str:
    words = ["grade", os.path.join(".", one.path) if one.path[0] == "-" else one.path]
    shared = sum(each.path == one.path for each in result.exercises) > 1
    if shared or getattr(options, "exercise", None):
        words += ["--exercise", one.exercise.name]
    words += ["--course", options.course] if options.course else []
    words += ["--seed", str(options.seed)] if options.seed else []
    return shlex.join(words)


def _write(result: Result, options: Namespace) -> None:
    document = None
    if options.format != "text":
        name = "as_json" if options.format == "json" else options.format
        module = importlib.import_module(f"grader.report.{name}")
        document = module.render(result)
        if options.format == "github" and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
            with open(path, "a", encoding="utf-8") as file:
                file.write(module.summary(result))
    if document is None or options.output:
        lines = report(result, terminal.width(), partial(rerun_command, result, options))
        terminal.show(lines)
    else:
        print(terminal.printable(document), end="")
    if options.output:
        os.makedirs(os.path.dirname(options.output) or ".", exist_ok=True)
        with open(options.output, "w", encoding="utf-8") as file:
            file.write(document or plain([*lines, *([(fault, "")] for fault in result.faults)]))
    for fault in result.faults:
        print(f"grade: {inert(fault)}", file=sys.stderr)
