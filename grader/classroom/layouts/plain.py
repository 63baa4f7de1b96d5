"""Downloads that no platform named: a folder each, a file each, or either inside sections."""

import re
from collections import Counter
from typing import NamedTuple

from grader.classroom.download import Download
from grader.classroom.entry import Entry, stem_of
from grader.classroom.layouts.names import Naming, is_paperwork
from grader.classroom.layouts.split import Owner, Split

# Folders that instructors sort learners into, and folders that learners sort their work into.
_SECTION_NAME = re.compile(r"(?i)late|on.?time|extensions?|resubmissions?|section[-_ ]?\w{1,3}")
_PROJECT_NAME = re.compile(
    r"(?i)old|new|final|draft|backup|src|code|notebooks?|tests?|solutions?|v\d+|(?:part|q)_?\d+"
)


class Level(NamedTuple):
    """What one folder holds."""

    name: str
    files: list[Entry]
    folders: dict[str, list[Entry]]  # with paths from inside each

    def entries(self) -> list[Entry]:
        inner = (
            entry._replace(path=f"{name}/{entry.path}")
            for name, entries in self.folders.items()
            for entry in entries
        )
        return [*self.files, *inner]

    def folders_with_work(self) -> list["Level"]:
        return [
            level_of(name, entries)
            for name, entries in self.folders.items()
            if any(entry.is_work for entry in entries)
        ]


def level_of(name: str, entries: list[Entry]) -> Level:
    level = Level(name, [], {})
    for entry in entries:
        top, slash, rest = entry.path.partition("/")
        if slash:
            level.folders.setdefault(top, []).append(entry._replace(path=rest))
        elif entry.path:
            level.files.append(entry)
    return level


def unwrap(download: Download, naming: Naming) -> tuple[Level, list[Entry]]:
    """Look inside every folder that wraps the whole download. Also return what lay beside one."""
    level = level_of(download.name, download.entries)
    beside: list[Entry] = []
    while len(level.folders) == 1 and not is_one_learners(level, naming):
        if any(naming.is_someones_work(file) or not file.open for file in level.files):
            break
        [(name, entries)] = level.folders.items()
        inner = level_of(name, entries)
        # A folder with a single file in it is a learner's, unless it is the archive's namesake.
        if len(inner.files) <= 1 and not inner.folders and name != download.name:
            break
        level, beside = inner, beside + level.files
    return level, beside


def is_one_learners(level: Level, naming: Naming) -> bool:
    """It is a workspace, or its only answers are files such as `pca.py`, which name nobody."""
    if any(entry.is_work for entry in level.folders.get("exercises", [])):
        return True
    parts = (level_of(n, e) for n, e in level.folders.items() if _PROJECT_NAME.fullmatch(n))
    if not any(naming.is_nameless(file) for part in (level, *parts) for file in part.files):
        return False
    others = [file for file in level.files if naming.is_someones_work(file)]
    for name, entries in level.folders.items():
        others += [] if _PROJECT_NAME.fullmatch(name) else entries
    return not any(map(naming.answered_by, others))


def holds_several_learners(level: Level, naming: Naming) -> bool:
    """Whether a folder that should be one learner's looks like a section's."""
    if "exercises" in level.folders:
        return False
    if _SECTION_NAME.fullmatch(level.name):
        return not is_one_learners(level, naming)
    people = {name: list(entries) for name, entries in level.folders.items()}
    for file in filter(naming.is_someones_work, level.files):
        people.setdefault(naming.owner(file.path), []).append(file)
    rivals = [entries for name, entries in people.items() if not _PROJECT_NAME.fullmatch(name)]
    if len(rivals) < 2:
        return False
    answered = Counter(
        name
        for entries in rivals
        for name in {name for entry in entries for name in naming.answered_by(entry)}
    )
    return any(count > 1 for count in answered.values())


def one_learner(level: Level) -> Split:
    found = Split("folders")
    found.add(Owner(level.name), *level.entries())
    return found


def folders(level: Level, naming: Naming) -> Split:
    """Each folder is a learner's. So is each code file that lies beside them."""
    found = Split("folders")
    for name, entries in level.folders.items():
        found.add(Owner(name), *entries)
    loose: list[Entry] = []
    for file in level.files:
        (loose if naming.is_someones_work(file) or not file.open else found.strays).append(file)
    _add_by_name(found, loose, naming)
    return found


def files(level: Level, naming: Naming) -> Split:
    """Each file is named for its learner, at any depth. A folder that names nobody is one too."""
    found = Split("files")
    loose = list(level.files)
    for name, entries in level.folders.items():
        inner = level_of(name, entries)
        if any(map(naming.is_someones_work, entries)) and not is_one_learners(inner, naming):
            loose += [entry._replace(path=f"{name}/{entry.path}") for entry in entries]
        else:
            found.add(Owner(name), *entries)
    anyone_named = bool(found.owners) or any(map(naming.is_someones_work, loose))
    named: list[Entry] = []
    for file in loose:
        is_stub = anyone_named and naming.is_nameless(file)
        is_stray = is_stub or is_paperwork(file) or file.path.endswith("/")
        (found.strays if is_stray else named).append(file)
    _add_by_name(found, named, naming)
    return found


def _add_by_name(found: Split, loose: list[Entry], naming: Naming) -> None:
    filenames = [file.path.rpartition("/")[2] for file in loose]
    owners = [naming.owner(filename) or stem_of(filename) for filename in filenames]
    known = set(owners)
    for file, filename, owner in zip(loose, filenames, owners, strict=True):
        earlier = naming.owner_if_a_version(filename)
        found.add(Owner(earlier if earlier in known else owner), file)


def sections(level: Level, naming: Naming) -> Split:
    """Each folder holds a section's learners, unless it plainly holds one learner's work."""
    found = Split("sections")
    parts, ungrouped = [], {}
    for name, entries in level.folders.items():
        inner = level_of(name, entries)
        if is_one_learners(inner, naming) or not any(entry.is_work for entry in entries):
            ungrouped[name] = entries
        elif all(holds_several_learners(each, naming) for each in inner.folders_with_work()):
            parts.append((f"{name}/", sections(inner, naming)))
        else:
            parts.append((f"{name}/", folders(inner, naming)))
    parts.append(("", folders(level._replace(folders=ungrouped), naming)))
    names = Counter(owner.name for _, part in parts for owner in part.owners.values())
    for prefix, part in parts:
        found.strays += [entry._replace(path=prefix + entry.path) for entry in part.strays]
        for key, owner in part.owners.items():
            name = prefix + owner.name if names[owner.name] > 1 else owner.name
            found.add(Owner(name), *part.files[key])
    return found


def is_section_name(name: str) -> bool:
    return _SECTION_NAME.fullmatch(name) is not None
