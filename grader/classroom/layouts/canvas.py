"""Canvas: `NAME[_LATE]_USERID_FILEID_FILE`, and `NAMEUSERID_question_N_FILEID_FILE` for a quiz."""

import math
import re
from collections import Counter
from statistics import median_low
from typing import NamedTuple

from grader.classroom.entry import Entry, stem_of
from grader.classroom.layouts.names import Naming, without_copy_mark
from grader.classroom.layouts.split import Owner, Split
from grader.intake.hand_in import Version

_FILE = r"_(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_USER = r"(?P<late>_LATE)?_(?P<id>\d{1,20})"
_ANONYMOUS = re.compile(rf"(?s)(?P<late>LATE_)?(?P<name>anon)_(?!LATE_)(?P<id>[^\W_]+){_FILE}")
_QUIZ = re.compile(
    rf"(?s)(?P<name>(?:(?!_\d+_).)*?[^\d_])(?P<late>)(?P<id>\d{{1,20}})_question_\d+{_FILE}"
)
_ASSIGNMENT = re.compile(rf"(?s)(?P<name>.*?){_USER}{_FILE}")
# Canvas removes `_3_` from inside a name, but a group's name may still end in `_3`.
_NUMBERED_NAME = re.compile(rf"(?s)(?P<name>(?:(?!_\d+_).)*_\d+){_USER}{_FILE}")
_COURSEWORK = re.compile(
    r"(?i)(?:hw|homework|lab|assignment|ps|pset|project|week|ex|exercise|task|sheet|submission)\d*"
)
_COPY_NUMBER = re.compile(r"-\d+$")


class _Parse(NamedTuple):
    """One way to read a file's name. A name with three numbers in a row has two."""

    name: str
    id: str
    upload: int
    file: str
    late: bool


def split(entries: list[Entry]) -> Split:
    found = Split("canvas")
    parses = [_parses(entry.path.rpartition("/")[2]) for entry in entries]
    certain = [each[0] for each in parses if len(each) == 1 and each[0].id.isdecimal()]
    typical = _typical(certain)
    for entry, candidates in zip(entries, parses, strict=True):
        if not candidates:
            found.strays.append(entry)
            continue
        chosen = candidates[0]
        if len(candidates) > 1:
            chosen = _likelier(candidates[0], candidates[1], typical)
            found.warnings.append(f"{entry.path} was read as user {chosen.id}'s {chosen.file}.")
        file = entry._replace(path=chosen.file, upload=chosen.upload, late=chosen.late)
        version = Version(work=_work(file), number=chosen.upload)
        found.add(Owner(chosen.name, chosen.id), file._replace(version=version))
    found.files = {key: _by_submission(files) for key, files in found.files.items()}
    return found


def _work(file: Entry) -> str:
    """The same for a file and its copies, and for all archives."""
    if file.is_archive:
        return "archive"
    stem = stem_of(file.path)
    original = without_copy_mark(_COPY_NUMBER.sub("", stem))
    return (original + file.path.removeprefix(stem)).lower()


def _by_submission(files: list[Entry]) -> list[Entry]:
    """Each file has an id of its own, but a download holds one submission for each user.

    Only the late mark tells of a second. The highest id places it among other downloads.
    """
    highest = {file.late: file.upload for file in sorted(files, key=lambda file: file.upload)}
    return [file._replace(upload=highest[file.late]) for file in files]


def _parses(filename: str) -> list[_Parse]:
    if match := _ANONYMOUS.fullmatch(filename) or _QUIZ.fullmatch(filename):
        return [_parse(match)]
    matches = _ASSIGNMENT.fullmatch(filename), _NUMBERED_NAME.fullmatch(filename)
    return list(dict.fromkeys(_parse(match) for match in matches if match))


def _parse(match: re.Match[str]) -> _Parse:
    return _Parse(
        name=match["name"],
        id=match["id"],
        upload=int(match["upload"] or 0),
        file=match["file"] or match["typed"],
        late=bool(match["late"]),
    )


def _typical(parses: list[_Parse]) -> tuple[int, int] | None:
    """The download's usual user id and file id."""
    uploads = [parse for parse in parses if parse.upload]
    if not uploads:
        return None
    return median_low(int(r.id) for r in uploads), median_low(r.upload for r in uploads)


def _likelier(plain: _Parse, numbered: _Parse, typical: tuple[int, int] | None) -> _Parse:
    """Of three numbers in a row, either the first ends the name or the last starts the file's."""
    if typical is None:
        # A group's number is short, and users' ids are smaller than files' ids.
        rises = int(plain.id) < int(numbered.id) < (numbered.upload or math.inf)
        return numbered if len(plain.id) <= 2 and rises else plain

    def distance(parse: _Parse) -> float:
        """From the usual ids, in orders of magnitude."""
        numbers = int(parse.id), parse.upload or typical[1]
        pairs = zip(numbers, typical, strict=True)
        return sum(abs(math.log1p(number) - math.log1p(usual)) for number, usual in pairs)

    return min(plain, numbered, key=distance)


def doubt(entries: list[Entry], found: Split, naming: Naming) -> str | None:
    """Why these names may only look like Canvas's, as any name with two numbers in it does."""
    names: dict[str, set[str]] = {}
    for entry in entries:
        if parses := _parses(entry.path.rpartition("/")[2]):
            names.setdefault(parses[0].id, set()).add(parses[0].name)
    shared = [id_ for id_ in names if len(names[id_]) > 1 and ("id", id_) in found.owners]
    if shared:
        return f"Canvas user {shared[0]} would have several names"
    titles = [owner.name for owner in found.owners.values()]
    if all(_COURSEWORK.fullmatch(title) or not naming.owner(title) for title in titles):
        return f"{titles[0]} is hardly a Canvas user's name"
    several = [files for files in found.files.values() if len(files) > 1]
    if 2 * len(several) > len(found.files):
        # Two tries at one exercise are usual enough, among people who have names of their own.
        most = 2 if len(set(titles)) > 1 else 1
        repeats = sum(_repeats_an_exercise(files, naming, most) for files in several)
        if 2 * repeats > len(found.files):
            return "most Canvas users would have handed in the same exercise twice"
    return None


def _repeats_an_exercise(files: list[Entry], naming: Naming, most: int) -> bool:
    # Canvas numbers a name that is uploaded again, and people hand in a notebook with its export.
    originals = (f for f in files if f.is_work and not _COPY_NUMBER.search(stem_of(f.path)))
    uploads = {file.version: file for file in originals}
    answered = Counter(
        (name, file.path.rpartition(".")[2])
        for file in uploads.values()
        for name in naming.answered_by(file)
    )
    has_namesakes = len({file.path for file in uploads.values()}) < len(uploads)
    return any(count > (1 if has_namesakes else most) for count in answered.values())
