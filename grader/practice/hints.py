"""An exercise's hints, one more each time."""

from typing import NamedTuple

from grader.course.course import Course
from grader.practice.state import State, read_state, write_state

_FILE = "hints.json"
_without_workspace: dict[str, State] = {}  # by course, for as long as a notebook's session lasts


class Hints(NamedTuple):
    texts: tuple[str, ...]  # those given so far
    total: int


def one_more(course: Course, name: str) -> Hints:
    hints = course.load(name).hints
    if course.home is None:
        counts = _without_workspace.setdefault(course.root, {})
    else:
        counts = read_state(course.home, _FILE)
    before = counts.get(name)
    if not isinstance(before, int) or before < 0:  # there is no count yet, or it is damaged
        before = 0
    given = counts[name] = min(before + 1, len(hints))
    if hints and course.home is not None:
        write_state(course.home, _FILE, counts)
    return Hints(hints[:given], len(hints))
