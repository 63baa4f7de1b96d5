"""One learner's entries in a download, read and sorted by exercise."""

from collections.abc import Collection, Mapping

from grader.classroom.download import UNREADABLE, Entry, unpacked
from grader.classroom.roster import Learner
from grader.course import hand_in
from grader.course.placing import Placement, place
from grader.course.submission import Submission, size_limit, submission_from

MAX_CODE_BYTES = 16 * 2**20
MAX_ZIPS = 3


def collect(learner: Learner, functions: Mapping[str, str], wanted: Collection[str]) -> Placement:
    zips = [entry for entry in learner.files if entry.path.lower().endswith(".zip")][:MAX_ZIPS]
    entries: dict[str, Entry] = {}
    twins = []
    for outer in learner.files:
        for entry in unpacked(outer) if outer in zips else [outer]:
            if entries.setdefault(entry.path, entry) is not entry and entry.open:
                twins.append(f"An earlier upload of {entry.path} was not graded.")
    paths, notes = hand_in.own_work((path, bool(entry.open)) for path, entry in entries.items())
    submissions = []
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
    return Placement(candidates, [*twins, *notes, *strays])


def _read(entry: Entry) -> Submission:
    assert entry.open
    try:
        with entry.open() as file:
            return submission_from(entry.path, file.read(size_limit(entry.path) + 1))
    except UNREADABLE:
        return Submission(entry.path, problem="The file is damaged, encrypted or unreadable.")
