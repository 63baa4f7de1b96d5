"""Whose files are whose, in each layout that a download comes in."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, NamedTuple

import yaml

from grader.classroom.download import Entry, leads_out
from grader.course.fingerprint import digest
from grader.course.placing import is_copy_of
from grader.course.submission import SUFFIXES
from grader.fault import Fault

_CANVAS = re.compile(
    r"(?:(?:LATE_)?(?P<anonymous>anon)_(?P<code>[^\W_]+)|(?P<name>[^/]*?)(?:_LATE)?_(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
_MOODLE = re.compile(
    r"(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?/?(?P<file>.*)"
)
_PAPERWORK = re.compile(
    r"(?i)(?:readme|licen[sc]e|index|manifest)(?:\.\w+)?|.*\.(?:[ct]sv|xlsx?|ods)"
)
_METADATA = "submission_metadata.yml"


class Learner(NamedTuple):
    name: str
    id: str
    slug: str  # names their files in the output
    files: list[Entry]  # with paths as the learner had them


class Roster(NamedTuple):
    learners: list[Learner]
    unplaced: list[str]  # files that belong to nobody
    canvas_ids: set[str]


def read_roster(entries: list[Entry], exercises: list[str]) -> Roster:
    unplaced = [
        f"{entry.path} leads out of the download." for entry in entries if leads_out(entry.path)
    ]
    entries, strays = _unwrapped([e for e in entries if not leads_out(e.path)], exercises)
    metadata = next((entry for entry in entries if entry.path == _METADATA), None)
    submitters = _submitters(metadata.open) if metadata and metadata.open else {}
    # Keyed by name, id, and whatever else tells two learners apart.
    groups: dict[tuple[str, str, str], list[Entry]] = {
        (name, id_, folder): [] for folder in submitters for name, id_ in submitters[folder]
    }
    canvas_users: set[tuple[str, str]] = set()
    loose = []
    for entry in sorted(entries, key=_newest_first):
        top, slash, rest = entry.path.partition("/")
        if moodle := _MOODLE.fullmatch(entry.path):
            owners, rest = [(moodle["name"], moodle["id"], "")], moodle["file"]
        elif canvas := _CANVAS.fullmatch(entry.path) if not slash else None:
            name = canvas["anonymous"] or canvas["name"]
            owners = [(name, canvas["code"] or canvas["id"], "")]
            rest = canvas["file"] or canvas["typed"]
            canvas_users.add((name, canvas["id"]))
        elif slash:
            owners = [(name, id_, top) for name, id_ in submitters.get(top, [(top, "")])]
        else:
            loose += [] if entry is metadata else [entry]
            continue
        for owner in owners:
            groups.setdefault(owner, []).append(entry._replace(path=rest))
    # Whether this is a file for each learner, in which case even a PDF is somebody's.
    flat = sum(map(_is_work, loose)) > sum(any(map(_is_work, files)) for files in groups.values())
    for entry in loose:
        handed_in = flat or _is_work(entry) or not entry.open
        if handed_in and not _is_paperwork(entry, exercises if groups else []):
            groups.setdefault((_owner(entry.path, exercises), "", "/"), []).append(entry)
        else:
            strays.append(entry)
    unplaced += [f"{entry.path} belongs to no learner." for entry in strays]
    # An id under two names is no user's: `ada_2026_10_01_pca.py` only looks like Canvas.
    ids = Counter(id_ for _, id_ in canvas_users if id_)
    return Roster(list(_learners(groups)), unplaced, {id_ for id_ in ids if ids[id_] == 1})


def _is_work(entry: Entry) -> bool:
    return entry.path.lower().endswith((*SUFFIXES, ".zip"))


def _is_paperwork(entry: Entry, exercises: list[str]) -> bool:
    """Whether a file that lies beside the submissions is the instructor's, such as the stub."""
    is_stub = entry.path in (f"{name}{suffix}" for name in exercises for suffix in SUFFIXES)
    return is_stub or _PAPERWORK.fullmatch(entry.path) is not None


def _newest_first(entry: Entry) -> tuple[int, str]:
    canvas = _CANVAS.fullmatch(entry.path)
    return -int(canvas["upload"] or 0) if canvas else 0, entry.path


def _owner(filename: str, exercises: list[str]) -> str:
    """`ada.py`, `ada_pca.py` and `pca_ada.py` are all ada's."""
    stem = os.path.splitext(filename)[0]
    names = "|".join(map(re.escape, sorted(exercises, key=len, reverse=True)))
    affix = rf"(?i)^(?:{names})(?:[-_ ]+|$)|[-_ ]+(?:{names})$"
    return re.sub(affix, "", stem, count=1) or stem


def _unwrapped(entries: list[Entry], exercises: list[str]) -> tuple[list[Entry], list[Entry]]:
    """Look inside a folder that wraps the whole download. Also return what lay beside it."""
    strays: list[Entry] = []
    while len(tops := _folders(entries)) == 1 and not _MOODLE.match(min(tops)):
        beside = [entry for entry in entries if "/" not in entry.path]
        inner = [e._replace(path=rest) for e in entries if (rest := e.path.partition("/")[2])]
        someones = (
            (_is_work(e) and not _is_paperwork(e, exercises))
            or e.path == _METADATA
            or _CANVAS.fullmatch(e.path)
            or not e.open
            for e in beside
        )
        if any(someones) or _is_one_learners(inner, exercises):
            break
        entries, strays = inner, strays + beside
    return entries, strays


def _folders(entries: Iterable[Entry]) -> set[str]:
    return {entry.path.partition("/")[0] for entry in entries if "/" in entry.path}


def _is_one_learners(entries: list[Entry], exercises: list[str]) -> bool:
    folders, files = _folders(entries), [e.path for e in entries if "/" not in e.path]
    if "exercises" in folders:
        return True
    if len(_folders(filter(_is_work, entries))) > 1 or any(map(_CANVAS.fullmatch, files)):
        return False
    named = any(is_copy_of(file, name) for file in files for name in exercises)
    return named or (len(files) <= 1 and not folders)


def _learners(groups: dict[tuple[str, str, str], list[Entry]]) -> Iterator[Learner]:
    taken: set[str] = set()
    for key in sorted(groups, key=lambda key: (key[0].casefold(), key)):
        name, id_, _ = key
        slug = re.sub(r"[^\w-]+", "_", f"{name} {id_}").strip("_-")[:50]
        if not slug or slug.casefold() in taken:
            slug += f"_{digest(key)[:8]}"
        taken.add(slug.casefold())
        yield Learner(name, id_, slug, groups[key])


def _submitters(open_metadata: Callable[[], IO[bytes]]) -> dict[str, list[tuple[str, str]]]:
    """Names and ids for each folder of a Gradescope export. A group's members get a row each."""
    people: dict[str, dict[object, dict[object, str]]] = {}
    try:
        with open_metadata() as file:
            # Streamed, since the file also holds every earlier result.
            for path, value in _scalars(
                yaml.parse(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            ):
                if len(path) == 4 and path[1] == ":submitters" and value not in ("", "null", "~"):
                    people.setdefault(str(path[0]), {}).setdefault(path[2], {})[path[3]] = value
    except yaml.YAMLError as error:
        raise Fault(f"{_METADATA} is damaged. Export it again. ({error})") from None
    return {
        folder: [
            (person.get(":name") or person.get(":email") or folder, person.get(":sid", ""))
            for person in group.values()
        ]
        for folder, group in people.items()
    }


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
