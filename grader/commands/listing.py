"""`grade list`. A file is graded only if it has changed since the last listing."""

import json
import os
from argparse import Namespace
from contextlib import suppress

from grader.course.course import Course, find_course
from grader.course.folder import STATE_FOLDER
from grader.course.workspace import is_untouched
from grader.fault import Fault
from grader.intake.placing import Placement
from grader.intake.targets import Targets
from grader.report.lines import Line, paragraph, points
from grader.report.terminal import show, width

_STYLES = {"passed": "green", "failed": "red", "error": "red", "broken": "bold red"}


def run(options: Namespace) -> int:
    course = find_course(options.course)
    topics: dict[str, list[tuple[str, str, str]]] = {}
    faults: list[str] = []
    for name, heading in course.headings.items():
        minutes = heading.minutes and f"{heading.minutes} min"
        topics.setdefault(heading.topic, []).append((name, heading.difficulty, minutes))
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
    if course.home is None:
        return dict.fromkeys(names, "not started")
    placement = Targets(course).workspace(names)
    standing, keys = {}, {}
    for name in names:
        try:
            stub = course.load(name).stub
            if not (files := [each for tier in placement.rankings[name] for each in tier]):
                standing[name] = "missing"
            elif all(is_untouched(each.source.code, stub) for each in files):
                standing[name] = "not started"
            else:
                keys[name] = _key(course, placement, name)
        except Fault as fault:
            faults.append(str(fault))
            standing[name] = "broken"
    standing |= _graded(course, placement, keys, faults) if keys else {}
    return {name: standing[name] for name in names}


def _key(course: Course, placement: Placement, name: str) -> str:
    from grader.course.fingerprint import digest, of_exercise

    rankings = [placement.rankings[each] for each in course.with_needs([name])]
    return digest([of_exercise(course, name), repr(rankings)])


def _graded(
    course: Course, placement: Placement, keys: dict[str, str], faults: list[str]
) -> dict[str, str]:
    path = os.path.join(course.home or "", STATE_FOLDER, "progress.json")
    known: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError), open(path, "rb") as file:  # it is only a cache
        known = dict(json.load(file))
    if stale := [name for name in keys if keys[name] not in known]:
        from grader.grading.grader import Options
        from grader.grading.session import Session
        from grader.run.runner import Runner

        with Runner() as runner:
            session = Session(course, 0, runner, Options(hints=False))
            result = session.grade([placement._replace(names=stale)])
        faults += result.faults
        for each in result.exercises:
            ran = each.status in ("passed", "failed")
            score = f" {points(each.score)}/{points(each.max_score)}" if ran else ""
            known[keys[each.exercise.name]] = each.status.replace("_", " ") + score
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "w") as cache:
                json.dump({key: known[key] for key in keys.values() if key in known}, cache)
    return {name: known.get(key, "broken") for name, key in keys.items()}
