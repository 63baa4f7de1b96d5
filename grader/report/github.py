"""A GitHub Actions log with annotations, and a step summary."""

import os
import re
from collections.abc import Iterator

from grader.model.result import ExerciseResult, Result
from grader.report.lines import fence_for, one_line, plain, points
from grader.report.suspects import sentence
from grader.report.text import case_text, report

MAX_SUMMARY_CHARACTERS = 200_000  # GitHub drops a summary of over 1 MiB
_MAX_MESSAGE = 4000  # characters of one annotation


def render(result: Result) -> str:
    # Until the token, which a learner cannot guess, the runner obeys nothing in the log.
    token = os.urandom(16).hex()
    log = f"::stop-commands::{token}\n{plain(report(result))}::{token}::\n"
    return log + "".join(f"{command}\n" for command in _annotations(result))


def _annotations(result: Result) -> Iterator[str]:
    """One error for each exercise, since GitHub shows only ten of a kind."""
    for fault in result.faults:
        yield _command("error", fault, title="The grader could not run")
    for each in result.exercises:
        if each.status != "passed":
            title = f"{each.exercise.name}: {points(each.score)} / {points(each.max_score)}"
            frame = each.frame
            line = frame.line if frame and not (frame.cell or frame.file) else each.line
            place = {"file": _in_repository(each.path), "line": str(line)} if each.path else {}
            yield _command("error", _reason(each), **place, title=title)
        for suspect in each.suspects:
            # A notebook's lines are not the file's, so there the title has to say where.
            line = 1 if suspect.frame.cell else suspect.frame.line
            title = f"{each.exercise.name}: look at {suspect.frame.place}"
            file = _in_repository(suspect.path)
            yield _command("warning", sentence(suspect), file=file, line=str(line), title=title)


def _in_repository(path: str) -> str:
    root = os.environ.get("GITHUB_WORKSPACE", ".")
    return os.path.relpath(path, root).replace(os.sep, "/")


def _reason(result: ExerciseResult) -> str:
    failed = [case for case in result.cases if case.status != "passed"]
    case = next(
        (case for case in failed if case.failure and case.failure is result.first), failed[0]
    )
    if result.status != "failed":
        return case_text(result, case)
    diagnosis = f"{result.diagnosis.sentence} " if result.diagnosis else ""
    return f"{diagnosis}{case.name}: {case_text(result, case)}"


def _command(level: str, message: str, **properties: str) -> str:
    def escape(text: str, characters: str) -> str:
        return re.sub(f"[{characters}]", lambda match: f"%{ord(match[0]):02X}", one_line(text))

    listed = ",".join(f"{key}={escape(value, '%:,')}" for key, value in properties.items())
    return f"::{level} {listed}::{escape(message[:_MAX_MESSAGE], '%')}"


def summary(result: Result) -> str:
    rows = [
        f"| {_literal(each.exercise.name)} | {each.status.replace('_', ' ')} "
        f"| {points(each.score)} / {points(each.max_score)} |"
        for each in result.exercises
    ]
    text = plain([*report(result), *([(fault, "")] for fault in result.faults)])
    text = text[:MAX_SUMMARY_CHARACTERS]
    fence = fence_for(text)
    head = [f"## Score {points(result.score)} / {points(result.max_score)}", ""]
    table = ["| Exercise | Status | Score |", "|---|---|---|", *rows, ""]
    return "\n".join([*head, *table, f"{fence}text", text.rstrip(), fence, ""])


def _literal(text: str) -> str:
    return re.sub(r"[^\w ]|_", lambda match: f"&#{ord(match[0])};", one_line(text))
