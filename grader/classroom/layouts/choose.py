"""Decides one layout for a whole download, or refuses and shows each reading."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache

from grader.classroom.archive import unpack
from grader.classroom.download import Download
from grader.classroom.entry import Entry, Unreadable, leads_out
from grader.classroom.layouts import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.classroom.layouts.names import Naming
from grader.classroom.layouts.split import Split
from grader.fault import Fault
from grader.report.lines import counted

# The most distinctive first, since the others' names may look like Canvas's too.
_PLATFORMS: dict[str, Callable[[list[Entry]], Split]] = {
    "gradescope": gradescope.split,
    "moodle": moodle.split,
    "brightspace": brightspace.split,
    "blackboard": blackboard.split,
    "canvas": canvas.split,
}
TITLES = {name: name.title() for name in _PLATFORMS} | {
    "folders": "a folder each",
    "files": "a file each",
    "sections": "a folder for each section",
}
MAX_PATH = 2000  # a longer one may not open, and matching it would be slow
_MAX_ARCHIVES_SEARCHED = 10


class _Doubt(Exception):
    """Only the instructor can choose between these readings."""

    def __init__(self, reason: str, *readings: Split) -> None:
        self.reason, self.readings = reason, readings


def split_download(download: Download, naming: Naming, layout: str | None) -> Split:
    usable: list[Entry] = []
    unusable: list[Entry] = []
    for entry in download.entries:
        is_unusable = leads_out(entry.path) or len(entry.path) > MAX_PATH
        (unusable if is_unusable else usable).append(entry)
    level, beside = plain.unwrap(download._replace(entries=usable), naming)
    try:
        if layout:
            found = _as_told(layout, usable, level, naming)
        else:
            found = _as_platform(usable, level, naming) or _as_plain(level, naming)
    except _Doubt as doubt:
        raise Fault(_refusal(download, doubt)) from None
    if found.damage:
        raise Fault(found.damage)
    if not found.owners:
        manner = f" in the {layout} layout" if layout else ""
        raise Fault(f"{download.path} holds no submissions{manner}.")
    found.strays += unusable if found.layout in _PLATFORMS else unusable + beside
    return found


def _as_told(layout: str, entries: list[Entry], level: plain.Level, naming: Naming) -> Split:
    if layout in _PLATFORMS:
        return _PLATFORMS[layout](entries)
    if layout == "files":
        return plain.files(level, naming)
    if layout == "sections":
        return plain.sections(level, naming)
    if not level.folders or plain.is_one_learners(level, naming):
        return plain.one_learner(level)
    return plain.folders(level, naming)


def _as_platform(entries: list[Entry], level: plain.Level, naming: Naming) -> Split | None:
    """The platform that names the most files, if it accounts for most of the learners."""
    readings = [found for parse in _PLATFORMS.values() if (found := parse(entries)).owners]
    if not readings:
        return None
    best = min(readings, key=lambda found: sum(entry.is_work for entry in found.strays))
    unclaimed = [entry for entry in best.strays if entry.is_work]
    if unclaimed and not any(file.is_work for files in best.files.values() for file in files):
        return None  # only a data file or a photo has such a name
    insiders, outsiders = _count_claimed(level, unclaimed, naming)
    insiders = min(insiders, len(best.owners))
    if outsiders > 2 * insiders or (best.layout == "canvas" and _only_inside_own_folders(level)):
        return None  # a learner's own file has such a name
    if outsiders >= max(insiders, 1):
        reason = f"only some names are {TITLES[best.layout]}'s"
        raise _Doubt(reason, best, *_plain_readings(level, naming))
    if best.layout == "canvas" and (doubt := canvas.doubt(entries, best, naming)):
        raise _Doubt(doubt, best, *_plain_readings(level, naming))
    for rival in readings:
        if rival is not best and _PLATFORMS[rival.layout](unclaimed).owners:
            raise _Doubt("it mixes two platforms' files, which can be two downloads", best, rival)
    return best


def _plain_readings(level: plain.Level, naming: Naming) -> list[Split]:
    by_file = plain.files(level, naming)
    return [by_file, plain.folders(level, naming)] if level.folders else [by_file]


def _count_claimed(level: plain.Level, unclaimed: list[Entry], naming: Naming) -> tuple[int, int]:
    """Files and folders at the top, with the platform's names and without.

    A folder counts once, so that nothing in one learner's can outvote the class.
    """
    others = {entry.open for entry in unclaimed}
    items = [[file] for file in level.files if naming.is_someones_work(file)]
    items += [folder.entries() for folder in level.folders_with_work()]
    claimed = sum(any(e.is_work and e.open not in others for e in item) for item in items)
    return claimed, len(items) - claimed


def _only_inside_own_folders(level: plain.Level) -> bool:
    """As with `ada/hw_1_2_pca.py`: no folder holds two "users", and Canvas would lose a folder."""
    if canvas.split(level.files).owners:
        return False
    users = [
        canvas.split(folder.entries()).owners
        for folder in level.folders_with_work()
        if not plain.is_section_name(folder.name)
    ]
    distinct = {key for owners in users for key in owners}
    return all(len(owners) <= 1 for owners in users) and len(distinct) < len(users)


def _as_one_learner(level: plain.Level, naming: Naming) -> Split:
    """Unless it has `pca (1).py` and `pca (2).py`, as a browser saves several people's files."""
    copies = [file for file in level.files if naming.is_nameless(file) and "(" in file.path]
    if len(copies) > 1:
        reason = "its files are copies that name nobody"
        raise _Doubt(reason, plain.one_learner(level), plain.files(level, naming))
    return plain.one_learner(level)


def _as_plain(level: plain.Level, naming: Naming) -> Split:
    if plain.is_one_learners(level, naming):
        return _as_one_learner(level, naming)
    by_file = cache(lambda: plain.files(level, naming))  # it may have to read files
    loose = [file for file in level.files if naming.is_someones_work(file)]
    inner = level.folders_with_work()
    if not inner and len(loose) == 1 and any(map(naming.is_nameless, level.files)):
        raise _Doubt("it may be one learner's folder", plain.one_learner(level), by_file())
    if not inner and len(loose) <= _MAX_ARCHIVES_SEARCHED:
        _refuse_whole_downloads(loose, by_file(), naming)
    by_folder = plain.folders(level, naming)
    crowded = [each.name for each in inner if plain.holds_several_learners(each, naming)]
    # One odd folder among many is a learner's doing, and must not stop the class.
    if crowded and (2 * len(crowded) >= len(inner) or any(map(plain.is_section_name, crowded))):
        reason = f"{crowded[0]}/ may hold several learners"
        raise _Doubt(reason, by_folder, plain.sections(level, naming), by_file())
    if len(loose) > len(inner) or not level.folders:
        if not by_folder.owners.keys() <= by_file().owners.keys():
            raise _Doubt("it has both files and folders", by_file(), by_folder)
        return by_file()
    by_folder.warnings += [
        f"{name}/ was graded as one learner. If it holds several, use --layout sections."
        for name in crowded
    ]
    return by_folder


def _refuse_whole_downloads(loose: list[Entry], by_file: Split, naming: Naming) -> None:
    """A folder of the sections' zips would otherwise be read as a few learners."""
    crowded = []
    for entry in loose:
        if entry.is_archive and entry.open:
            with ExitStack() as stack, suppress(Unreadable):
                level, _ = plain.unwrap(Download("", "", unpack(entry, stack)), naming)
                if plain.holds_several_learners(level._replace(name=""), naming):
                    crowded.append(entry.path)
    if 2 * len(crowded) > len(loose):
        reason = f"{crowded[0]} may be a whole download, to be named on the command line itself"
        raise _Doubt(reason, by_file)


def _refusal(download: Download, doubt: _Doubt) -> str:
    lines = [f"The layout of {download.path} is in doubt: {doubt.reason}. Choose with --layout:"]
    for reading in doubt.readings:
        owners = [f"{owner.name} {owner.id}".strip() for owner in reading.owners.values()]
        shown = ", ".join(owners[:4]) + (", ..." if len(owners) > 4 else "")
        lines.append(f"  --layout {reading.layout:12} {counted(len(owners), 'learner')}: {shown}")
    return "\n".join(lines)
