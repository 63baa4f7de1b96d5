"""One learner's entries in a download, read and sorted by exercise."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from grader.classroom.download import open_file
from grader.classroom.entry import Entry
from grader.classroom.gathering import gather
from grader.classroom.learners import Learner
from grader.course.course import Course
from grader.course.workspace import is_untouched
from grader.intake import hand_in
from grader.intake.matching import Matcher
from grader.intake.own_modules import plainly_imported
from grader.intake.placing import Placement, place


class Rival(NamedTuple):
    """An upload that answers an exercise."""

    file: Entry
    modules: list[Entry]  # that it imports


Rivals = dict[str, list[Rival]]  # by exercise


class Collected(NamedTuple):
    placement: Placement
    rivals: Rivals


def collect(learner: Learner, matcher: Matcher, names: Sequence[str]) -> Collected:
    entries, work = _read(learner.files, matcher.course)
    placement = place(work, matcher, names)
    rivals = {
        name: [
            Rival(
                entries[source.path],
                [entries[each.source.path] for each in plainly_imported(source, modules)],
            )
            for source, modules in placement.candidates(name)
        ]
        for name in placement.rankings
    }
    return Collected(placement, rivals)


def read_folder(folder: str, course: Course, files: list[hand_in.File]) -> hand_in.Work:
    """These files of one learner's folder, as a class would read them."""
    uploads = [
        # As in their own archive, any damage is theirs.
        Entry(file.path, partial(open_file, folder, file.path) if file.read else None, nested=True)
        for file in files
    ]
    return _read(uploads, course)[1]


def _read(uploads: list[Entry], course: Course) -> tuple[dict[str, Entry], hand_in.Work]:
    with ExitStack() as stack:
        entries, notes = gather(uploads, stack)
        work = hand_in.read_work(map(_as_file, entries.values()), course)
    return entries, work._replace(notes=[*notes, *work.notes])


def answers(entry: Entry, matcher: Matcher) -> list[str]:
    """The exercises that one file answers."""
    return matcher.match(hand_in.read(_as_file(entry))).answers


def handed_in(learners: Sequence[Learner], matcher: Matcher) -> list[str]:
    """The exercises that anyone has answered with more than the stub.

    A function in a file for another exercise may be a helper, so there it takes most of the class.
    """
    course = matcher.course
    waiting = dict.fromkeys(course.names, len(learners) / 2)
    for learner in learners:
        for name, ranking in collect(learner, matcher, course.names).placement.rankings.items():
            sources = [each.source for tier in ranking for each in tier if name in waiting]
            started = [s for s in sources if not is_untouched(s.code, course.load(name).stub)]
            if started:
                waiting[name] -= 1
                if waiting[name] < 0 or any(name in matcher.match(s).answers for s in started):
                    del waiting[name]
        if not waiting:
            break
    return [name for name in course.names if name not in waiting]


def _as_file(entry: Entry) -> hand_in.File:
    read = entry.read if entry.open else None
    return hand_in.File(entry.path, read, entry.upload, entry.version)
