"""A course: its exercises in order, each loaded when it is first asked for."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property

from grader import COMMANDS
from grader.cache import NO_CACHE, Cache
from grader.course.folder import SYLLABUS_FILE, CourseFolder, find_folder, require_instructors
from grader.course.headings import read_heading
from grader.course.loading import load_exercise
from grader.course.syllabus import Syllabus, read_syllabus
from grader.fault import Fault
from grader.model.exercise import Exercise, Heading
from grader.model.program import Definition
from grader.syntax.spelling import did_you_mean


class Course(CourseFolder):
    def __init__(self, root: str, home: str | None, cache: Cache = NO_CACHE) -> None:
        super().__init__(root, home)
        self.cache = cache
        self._loaded: dict[str, Exercise | Fault] = {}

    @cached_property
    def syllabus(self) -> Syllabus:
        return read_syllabus(self.path(SYLLABUS_FILE), self.case_files, self.cache)

    @cached_property
    def names(self) -> list[str]:
        """In the order of the assignments, and then of the alphabet."""
        assigned = (name for each in self.syllabus.assignments.values() for name in each.exercises)
        return list(dict.fromkeys([*assigned, *self.case_files]))

    @cached_property
    def headings(self) -> dict[str, Heading]:
        return {name: read_heading(name, self.case_files[name], self.cache) for name in self.names}

    def is_known(self, name: str) -> bool:
        return name in self.case_files or name in self.syllabus.assignments

    def unknown(self, name: str) -> Fault:
        choices = [*self.names, *self.syllabus.assignments]
        return Fault(f"There is no exercise {name!r}. {did_you_mean(name, choices)}")

    def expand(self, names: Iterable[str]) -> list[str]:
        """The exercises that these exercises' and assignments' names stand for."""
        exercises: list[str] = []
        for name in names:
            if not self.is_known(name):
                raise self.unknown(name)
            assignment = self.syllabus.assignments.get(name)
            exercises += assignment.exercises if assignment else [name]
        return list(dict.fromkeys(exercises))

    def selection(self, names: Iterable[str]) -> list[str]:
        """Those that are named, or by default all."""
        if not self.names:
            raise Fault("This course has no exercises. Start one with: grade new NAME")
        return self.expand(names) or self.names

    def load(self, name: str) -> Exercise:
        if name not in self.case_files:
            raise self.unknown(name)
        if name not in self._loaded:
            try:
                if name in COMMANDS:
                    message = f"`grade {name}` is a command. Rename the exercise."
                    raise Fault(f"{self.case_files[name]}:1: {message}")
                self._loaded[name] = load_exercise(name, self, self.headings, self.cache)
            except Fault as fault:
                self._loaded[name] = fault
        if isinstance(loaded := self._loaded[name], Fault):
            raise loaded
        return loaded

    def with_needs(self, names: Iterable[str]) -> list[str]:
        """These exercises, and all that they need."""
        reached = list(names)
        for name in reached:
            needs = dict.fromkeys(self.headings[name].needs)
            reached += [each for each in needs if each in self.headings and each not in reached]
        return reached

    def definition(self, exercise: str, name: str) -> Definition | None:
        try:
            definitions = self.load(exercise).definitions
        except Fault:  # it is reported when that exercise is graded
            return None
        return next((each for each in definitions if each.name == name), None)

    def work_path(self, name: str) -> str:
        return os.path.join(self.work_folder(), *self.headings[name].file.split("/"))


def find_course(
    given: str | None, handed_in: Sequence[str] = (), cache: Cache = NO_CACHE
) -> Course:
    """`handed_in` are the folders or archives of strangers' work that are to be graded."""
    folder = find_folder(given)
    if handed_in and given is None:
        require_instructors(folder, list(handed_in))
    return Course(folder.root, folder.home, cache)
