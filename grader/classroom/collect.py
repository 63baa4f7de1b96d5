"""One learner's entries in a download, read and sorted by exercise."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from typing import NamedTuple

from grader.classroom.entry import Entry, Unreadable
from grader.classroom.learners import Learner
from grader.classroom.uploads import files_of
from grader.course import hand_in
from grader.course.folder import Course
from grader.course.placing import Placement, exercises_for, place
from grader.course.submission import Submission, size_limit, submission_from

MAX_CODE_BYTES = 16 * 2**20
Rivals = dict[str, list[Entry]]  # for each exercise, the uploads that answer it


class Collected(NamedTuple):
    placement: Placement
    rivals: Rivals


def collect(learner: Learner, functions: Mapping[str, str], wanted: Collection[str]) -> Collected:
    submissions = []
    with ExitStack() as stack:
        entries, notes = files_of(learner, stack)
        paths, passed_over = hand_in.own_work((path, bool(e.open)) for path, e in entries.items())
        notes += passed_over
        held = 0
        for path in paths:
            if held > MAX_CODE_BYTES:
                notes.append(
                    f"{path} was not graded: over {MAX_CODE_BYTES >> 20} MB of code came before it."
                )
            else:
                submissions.append(_read(entries[path]))
                held += len(submissions[-1].code)
    candidates, strays = place(submissions, functions, wanted)
    for name, files in candidates.items():
        files.sort(key=lambda file: (not file.defines(functions[name]), -entries[file.path].upload))
    rivals = {name: [entries[file.path] for file in files] for name, files in candidates.items()}
    return Collected(Placement(candidates, [*notes, *strays]), rivals)


def answers(entry: Entry, functions: Mapping[str, str]) -> list[str]:
    """The exercises that one file answers."""
    return exercises_for(_read(entry), functions)


def handed_in(learners: Iterable[Learner], course: Course) -> list[str]:
    """The exercises for which anyone handed in more than the stub."""
    functions, waiting = course.functions(), set(course.names)
    for learner in learners:
        for name, files in collect(learner, functions, course.names).placement.candidates.items():
            if name in waiting:
                stub = course.load(name).stub.encode().split()
                if any(file.code.split() != stub for file in files):
                    waiting.remove(name)
        if not waiting:
            break
    return [name for name in course.names if name not in waiting]


def _read(entry: Entry) -> Submission:
    try:
        return submission_from(entry.path, entry.read(size_limit(entry.path) + 1))
    except Unreadable:
        return Submission(entry.path, problem="The file is damaged, encrypted or unreadable.")
