"""Where a learner stands. While no file has changed, the answer comes from a cache."""

import os
from contextlib import suppress
from typing import NamedTuple

from grader.course.folder import PACKAGE, CourseFolder
from grader.practice.stamps import course_stamps, files_below, stamps_of
from grader.practice.state import read_state, write_state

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


def progress(folder: CourseFolder) -> Progress:
    if folder.home is None:
        return _surveyed(folder, {})[0]
    cache = read_state(folder.home, _FILE)
    stamps = course_stamps(folder) | stamps_of(files_below(folder.work_folder(), PACKAGE))
    data_files, rows, known = (cache.get(key) for key in ("data_files", "rows", "known"))
    with suppress(TypeError):  # it is damaged
        is_same = isinstance(data_files, dict) and data_files == stamps_of(data_files)
        if is_same and cache.get("stamps") == stamps and isinstance(rows, list):
            return Progress([Row(*row) for row in rows], [])
    found, known, paths = _surveyed(folder, known if isinstance(known, dict) else {})
    cache = {"known": known}
    if not found.faults:
        data_files = stamps_of(set(map(os.path.abspath, paths)) - stamps.keys())
        cache |= {"stamps": stamps, "data_files": data_files, "rows": found.rows}
    with suppress(OSError):  # a workspace may be read-only
        write_state(folder.home, _FILE, cache)
    return found


def _surveyed(
    folder: CourseFolder, known: dict[str, object]
) -> tuple[Progress, dict[str, object], list[str]]:
    from grader.practice.survey import Survey

    survey = Survey(folder, known)
    rows = [Row(*survey.facts(name), *survey.standings[name]) for name in survey.course.names]
    return Progress(rows, survey.faults), survey.known, survey.files
