"""Where a learner stands. While no file has changed, the answer comes from a cache."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from grader.course.folder import PACKAGE, CourseFolder
from grader.practice.stamps import Stamps, course_stamps, files_below, stamps_of
from grader.practice.state import State, read_state, write_state

if TYPE_CHECKING:  # reading the cache needs neither
    from grader.course.course import Course
    from grader.run.runner import Runner

_FILE = "progress.json"


class Row(NamedTuple):
    name: str
    group: str  # the title of its assignment, or else its topic
    assignment: str
    difficulty: str
    minutes: str
    status: str  # a result's, or "broken"
    score: str


class Progress(NamedTuple):
    rows: list[Row]
    faults: list[str]

    def next_after(self, name: str | None = None) -> str | None:
        """The first exercise yet to be passed, going round from the one after this."""
        names = [row.name for row in self.rows]
        start = names.index(name) + 1 if name in names else 0
        rows = self.rows[start:] + self.rows[:start]
        waiting = (row.name for row in rows if row.status not in ("passed", "broken"))
        return next((each for each in waiting if each != name), None)


def progress(folder: CourseFolder, runner: "Runner | None" = None) -> Progress:
    """`runner` is one that is warm already."""
    if folder.home is None:
        return Progress(_rows(_course_in(folder), {}), [])
    cache = read_state(folder.home, _FILE)
    stamps = course_stamps(folder) | stamps_of(files_below(folder.work_folder(), PACKAGE))
    if (rows := _cached_rows(cache, stamps)) is not None:
        return Progress(rows, [])
    from grader.practice.standings import Standings

    known = cache.get("known")
    standings = Standings(_course_in(folder), known if isinstance(known, dict) else {}, runner)
    found = Progress(_rows(standings.course, standings.by_name), standings.faults)
    cache = {"known": standings.known}
    if not found.faults:
        data_files = stamps_of(set(map(os.path.abspath, standings.files)) - stamps.keys())
        cache |= {"stamps": stamps, "data_files": data_files, "rows": found.rows}
    with suppress(OSError):  # a workspace may be read-only
        write_state(folder.home, _FILE, cache)
    return found


def _cached_rows(cache: State, stamps: Stamps) -> list[Row] | None:
    """If no file has changed. Data files may lie anywhere, so the cache itself names them."""
    data_files, rows = cache.get("data_files"), cache.get("rows")
    with suppress(TypeError):  # it is damaged
        is_same = isinstance(data_files, dict) and data_files == stamps_of(data_files)
        if is_same and cache.get("stamps") == stamps and isinstance(rows, list):
            return [Row(*row) for row in rows]
    return None


def _course_in(folder: CourseFolder) -> "Course":
    from grader.course.course import Course

    return Course(folder.root, folder.home)


def _rows(course: "Course", standings: dict[str, tuple[str, str]]) -> list[Row]:
    rows = []
    for name, heading in course.headings.items():
        group, assignment = group_of(course, name)
        status, score = standings.get(name, ("not_started", ""))
        rows.append(
            Row(
                name=name,
                group=group,
                assignment=assignment,
                difficulty=heading.difficulty,
                minutes=heading.minutes,
                status=status,
                score=score,
            )
        )
    return rows


def group_of(course: "Course", name: str) -> tuple[str, str]:
    """The title and the name of an exercise's first assignment, or else its topic and no name."""
    for key, assignment in course.syllabus.assignments.items():
        if name in assignment.exercises:
            return assignment.title, key
    return course.headings[name].topic or "Exercises", ""
