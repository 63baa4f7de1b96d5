"""All of one learner's uploads as one tree of files."""

import hashlib
from contextlib import ExitStack
from itertools import count, groupby

from grader.classroom.archive import unpack
from grader.classroom.entry import Entry, Unreadable, stem_of

MAX_ARCHIVES = 10


def gather(uploads: list[Entry], stack: ExitStack) -> tuple[dict[str, Entry], list[str]]:
    """By path, with the learner's own archives opened. Also a note on each that could not be."""
    entries: dict[str, Entry] = {}
    notes = []
    archives = count(1)
    for outer in _distinct(uploads):
        if not (outer.is_archive and outer.open):
            entries[outer.path] = outer
        elif next(archives) > MAX_ARCHIVES:
            notes.append(f"{outer.path} was not graded: {MAX_ARCHIVES} archives came before it.")
        else:
            try:
                members = unpack(outer, stack)
                entries |= {member.path: member for member in members}
                if not members:
                    notes.append(f"{outer.path} was not graded: it is empty.")
            except Unreadable as reason:
                notes.append(f"{outer.path} was not graded: {reason}.")
    return entries, notes


def _distinct(files: list[Entry]) -> list[Entry]:
    """An earlier upload of the same name is renamed, so that it can still be chosen."""
    versions: dict[str, list[Entry]] = {}
    for file in files:
        versions.setdefault(file.path, []).append(file)
    distinct = []
    for path, same in versions.items():
        if len(same) > 1 and same[0].is_work:
            # The same bytes sent again are not new work, so they keep their first upload's time.
            same = [list(copies)[-1] for _, copies in groupby(same, key=_content)]
            for number, file in enumerate(same[1:], 1):
                stem = stem_of(path)
                renamed = f"{stem} (earlier {number}){path.removeprefix(stem)}"
                distinct.append(file._replace(path=renamed))
        distinct.append(same[0])
    return sorted(distinct, key=lambda file: -file.upload)


def _content(file: Entry) -> bytes:
    whole = hashlib.sha256()
    for piece in file.pieces() if file.open else ():
        whole.update(piece)
    return whole.digest()
