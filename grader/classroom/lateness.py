"""When the graded work was handed in. It is only marked: platforms apply their own penalties."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from grader.classroom.collect import Rivals
from grader.classroom.entry import Entry
from grader.classroom.learners import Learner
from grader.fault import Fault

_DUE = re.compile(r"(\d{4}-\d\d-\d\d)(?:[ T](\d\d?:\d\d)(:\d\d)? ?(Z|[-+]\d\d:\d\d)?)?")


class Timing(NamedTuple):
    late: bool
    submitted: str
    notes: list[str]


def parse_due(text: str) -> datetime:
    """The last second that is on time, so a day or a minute lasts to its end."""
    if match := _DUE.fullmatch(text.strip()):
        day, minute, second, zone = match.groups("")
        time = f"{minute or '23:59':0>5}{second or ':59'}{zone.replace('Z', '+00:00')}"
        with suppress(ValueError):
            return datetime.fromisoformat(f"{day}T{time}")
    raise Fault(f'--due {text} is not a time. Write "2026-10-01 23:59" or 2026-10-01T23:59-07:00.')


def describe_due(due: datetime, learners: Sequence[Learner]) -> str:
    times = [file.submitted for learner in learners for file in learner.files if file.submitted]
    if not times:
        return "--due marks nobody late, since this download has no times."
    if times[0].tzinfo is None:
        return f"Late: after {due.replace(tzinfo=None)}, on the platform's clock."
    if due.tzinfo is None:
        return f"Late: after {due.astimezone()}, in this machine's time zone."
    return f"Late: after {due}."


def is_late(file: Entry, due: datetime | None) -> bool:
    if file.late or due is None or file.submitted is None:
        return file.late
    if file.submitted.tzinfo is None:
        return file.submitted > due.replace(tzinfo=None)
    return file.submitted > due.astimezone()


def timing(
    learner: Learner,
    graded: Mapping[str, str | None],
    rivals: Rivals,
    due: datetime | None,
) -> Timing:
    """By exercise, `graded` is the path that counted and `rivals` is every file that answers it."""
    counted, notes = [], []
    for name, files in rivals.items():
        for file, modules in (each for each in files if each.file.path == graded[name]):
            counted += [file, *modules]
            earlier = [other for other, _ in files if other.upload < file.upload]
            if is_late(file, due) and not all(is_late(other, due) for other in earlier):
                notes.append(f"The late upload of {file.path} replaced an earlier one, on time.")
            for module in () if is_late(file, due) else modules:
                if is_late(module, due):
                    notes.append(f"{file.path} was on time, but imports the late {module.path}.")
    counted = counted or learner.files[:1]
    times = [file.submitted for file in counted if file.submitted]
    return Timing(
        late=any(is_late(file, due) for file in counted),
        submitted=str(max(times, key=str)) if times else "",
        notes=list(dict.fromkeys(notes)),
    )
