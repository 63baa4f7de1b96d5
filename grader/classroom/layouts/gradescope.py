"""A Gradescope export: `submission_N/FILE`, beside `submission_metadata.yml`."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timezone
from typing import Any, NamedTuple

import yaml

from grader.classroom.entry import Entry
from grader.classroom.layouts.split import Owner, Split

METADATA = "submission_metadata.yml"
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|([-+]\d\d):?(\d\d))?")


class _Submission(NamedTuple):
    owners: list[Owner]  # a group's members get a row each
    time: datetime | None


def split(entries: list[Entry]) -> Split:
    found = Split("gradescope")
    exports = _outermost_metadata(entries)
    roots = tuple(export.path.removesuffix(METADATA) for export in exports)
    depth = roots[0].count("/") if roots else 0
    submissions: dict[str, _Submission] = {}  # by the path of its folder
    for root, export in zip(roots, exports, strict=True):
        try:
            submissions |= {root + folder: each for folder, each in _read(export).items()}
        except Exception as error:  # of YAML's, or of the archive's
            found.damage = f"{export.path} is damaged. Export it again. ({error})"
    for owner in (owner for each in submissions.values() for owner in each.owners):
        found.add(owner)
    for entry in entries:
        *folders, rest = entry.path.split("/", depth + 1)
        folder = "/".join(folders)
        if len(folders) > depth and (folder in submissions or _is_submission(folder, roots)):
            owners, time = submissions.get(folder, _Submission([], None))
            upload = int(time.timestamp()) if time else 0
            for owner in owners or [Owner(folders[-1])]:
                found.add(owner, entry._replace(path=rest, upload=upload, submitted=time))
        elif entry.path.removesuffix(METADATA) not in roots:
            found.strays.append(entry)
    return found


def _outermost_metadata(entries: list[Entry]) -> list[Entry]:
    """One for each export. A deeper file of that name is a learner's own."""
    named = [entry for entry in entries if entry.path.rpartition("/")[2] == METADATA]
    depth = min((entry.path.count("/") for entry in named), default=0)
    return [entry for entry in named if entry.path.count("/") == depth and entry.open]


def _is_submission(folder: str, roots: tuple[str, ...]) -> bool:
    """By its name, for one that the metadata leaves out."""
    name = folder.rpartition("/")[2]
    return folder.startswith(roots) and re.fullmatch(r"submission_\d+", name) is not None


def _read(export: Entry) -> dict[str, _Submission]:
    assert export.open
    people: dict[str, dict[object, dict[object, str]]] = {}
    times = {}
    with export.open() as file:
        # Streamed, since the file also holds every earlier result.
        events = yaml.parse(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for path, value in _scalars(events):
            match path:
                case [folder, ":submitters", position, field] if value not in ("", "null", "~"):
                    people.setdefault(str(folder), {}).setdefault(position, {})[field] = value
                case [folder, ":created_at"]:
                    times[str(folder)] = _time(value)
    return {
        folder: _Submission(
            [_owner(person, folder) for person in people.get(folder, {}).values()],
            times.get(folder),
        )
        for folder in [*people, *times]
    }


def _owner(person: dict[object, str], folder: str) -> Owner:
    email = person.get(":email", "")
    return Owner(
        name=person.get(":name") or email or folder,
        id=person.get(":sid", ""),
        alias=email,
        folder=folder,
        account=email.casefold(),  # a SID is typed in, so two people's may both be "N/A"
    )


def _time(text: str) -> datetime | None:
    if not (match := _TIME.fullmatch(text)):
        return None
    time = datetime.fromisoformat(f"{match[1]}T{match[2]}{match[3] or '+00'}:{match[4] or '00'}")
    return time.astimezone(timezone.utc)


def _scalars(events: Iterable[Any]) -> Iterator[tuple[list[object], str]]:
    """Each scalar value, with the keys and positions that lead to it."""
    path: list[Any] = []  # None stands where a mapping awaits its next key
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(None if isinstance(event, yaml.MappingStartEvent) else 0)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
        elif path and path[-1] is None:
            path[-1] = getattr(event, "value", "")
            continue
        elif isinstance(event, yaml.ScalarEvent):
            yield path, event.value
        if path:
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
