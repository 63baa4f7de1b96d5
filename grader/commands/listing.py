"""`grade list`. A file is graded only if it has changed since the last listing."""

import json
import os
from argparse import Namespace
from contextlib import suppress

from grader.course.folder import STATE_FOLDER, Course, find_course
from grader.course.submission import read_submission
from grader.course.workspace import is_untouched
from grader.fault import Fault
from grader.report.lines import Line, paragraph, points
from grader.report.terminal import show, width

_STYLES = {"passed": "green", "failed": "red", "error": "red", "broken": "bold red"}


def run(options: Namespace) -> int:
    course = find_course(options.course)
    topics: dict[str, list[tuple[str, str, str]]] = {}
    faults = []
    for name in course.names:
        try:
            exercise = course.load(name)
            minutes = exercise.minutes and f"{exercise.minutes} min"
            topics.setdefault(exercise.topic, []).append((name, exercise.difficulty, minutes))
        except Fault as fault:
            faults.append(str(fault))
    rows = [row for group in topics.values() for row in group]
    standing = _standing(course, [name for name, _, _ in rows], faults)
    widths = [max((len(row[i]) for row in rows), default=0) + 2 for i in range(3)]
    lines: list[Line] = []
    for topic, group in topics.items():
        lines.append([(topic or "Exercises", "bold")])
        for name, difficulty, minutes in group:
            style = _STYLES.get(standing[name].split()[0], "dim")
            facts = f"{difficulty:{widths[1]}}{minutes:{widths[2]}}"
            lines.append([(f"  {name:{widths[0]}}", ""), (facts, "dim"), (standing[name], style)])
        lines.append([])
    for problem in faults:
        lines += paragraph(problem, "red", width(), "")
    waiting = [name for name in standing if not standing[name].startswith("passed")]
    if waiting:
        step = "grade init my-exercises" if course.home is None else f"grade show {waiting[0]}"
        lines.append([("Next:  ", "dim"), (step, "cyan")])
    show(lines)
    return 2 if faults else 0


def _standing(course: Course, names: list[str], faults: list[str]) -> dict[str, str]:
    standing = dict.fromkeys(names, "not started")
    started = {}
    for name in names if course.home is not None else ():
        codes = [read_submission(path).code for path in course.work_files(name)]
        if not codes:
            standing[name] = "missing"
        elif not all(is_untouched(code, course.load(name).stub) for code in codes):
            started[name] = codes
    return standing | (_graded(course, started, faults) if started else {})


def _graded(course: Course, started: dict[str, list[bytes]], faults: list[str]) -> dict[str, str]:
    from grader.course.fingerprint import digest, of_exercise

    path = os.path.join(course.home or "", STATE_FOLDER, "progress.json")
    keys = {name: digest([of_exercise(course, name), *started[name]]) for name in started}
    known: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError), open(path, "rb") as file:  # it is only a cache
        known = dict(json.load(file))
    if stale := [name for name in started if keys[name] not in known]:
        from grader.course.targets import read_target
        from grader.grading.session import Session
        from grader.run.runner import Runner

        with Runner() as runner:
            result = Session(course, 0, runner).grade(read_target(course, name) for name in stale)
        faults += result.faults
        for each in result.exercises:
            score = f" {points(each.score)}/{points(each.max_score)}"
            known[keys[each.exercise.name]] = each.status.replace("_", " ") + score * (
                each.status in ("passed", "failed")
            )
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "w") as cache:
                json.dump({key: known[key] for key in keys.values() if key in known}, cache)
    return {name: known.get(key, "broken") for name, key in keys.items()}
