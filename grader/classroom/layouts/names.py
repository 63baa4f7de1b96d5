"""What a file's name says about its owner."""

import re
from collections.abc import Callable, Collection, Iterable

from grader.classroom.entry import Entry, stem_of
from grader.course.course import Course

# What browsers and file managers add to a second copy.
_COPY_MARK = re.compile(r"(?i)^copy of |(?: ?\(\d{1,3}\)| (?:- )?copy(?: \d{1,3})?){1,5}$")
_PAPERWORK = re.compile(
    r"(?is)(?:readme|licen[sc]e|index|manifest)(?:\.\w+)?|.*\.(?:[ct]sv|xlsx?|ods)"
)


class Naming:
    """Tells a learner's name from the course's own names, and what a file answers."""

    def __init__(self, course: Course, answers: Callable[[Entry], Collection[str]]) -> None:
        names = set(course.names)
        files = (stem_of(each.file.rpartition("/")[2]) for each in course.headings.values())
        groups = {*files, *course.syllabus.assignments} - names
        # A title is an exercise's name, or a group's: that of a shared file or an assignment.
        self._name, self._group = _affix(names), _affix(groups)
        self._title = _affix(names | groups)
        title = _any_of(names | groups)
        self._numbered = re.compile(rf"(?is)(.+[-_ ]{title})[-_ ]\d{{1,2}}")
        self._revised = re.compile(
            rf"(?is)(.+[-_ ]{title}|{title}[-_ ].+)[-_ ](?:v\d{{1,2}}|final)"
        )
        self._answers = answers

    def answered_by(self, entry: Entry) -> Collection[str]:
        if entry.is_archive:
            return ["whatever an archive holds"]
        return self._answers(entry) if entry.is_work and entry.open else []

    def owner(self, filename: str) -> str:
        """`ada.py`, `hw1_ada_v2.py` and `ada_pca (1).py` are ada's. `pca.py` names nobody."""
        stem = without_copy_mark(stem_of(filename))
        revised = None if self._title.fullmatch(stem) else self._revised.fullmatch(stem)
        return self._without_titles(revised[1] if revised else stem)

    def _without_titles(self, stem: str) -> str:
        """One of each kind at most, as in `ada_hw1_pca`: a learner may share an exercise's name."""
        if not (title := self._title.search(stem)):
            return stem
        other_kind = self._group if self._name.fullmatch(title[0]) else self._name
        return other_kind.sub("", self._title.sub("", stem, count=1), count=1)

    def owner_if_a_version(self, filename: str) -> str | None:
        """`ada_pca-2.py` may be ada's, but `hw_pca_1.py` and `hw_pca_2.py` may be two people's."""
        match = self._numbered.fullmatch(stem_of(filename))
        return self._without_titles(match[1]) if match else None

    def is_nameless(self, entry: Entry) -> bool:
        return entry.is_work and not self.owner(entry.path.rpartition("/")[2])

    def is_someones_work(self, entry: Entry) -> bool:
        """For a file that lies beside the submissions, where the stub or a README may lie too."""
        return entry.is_work and not self.is_nameless(entry) and not is_paperwork(entry)


def _any_of(titles: Iterable[str]) -> str:
    choices = "|".join(map(re.escape, sorted(titles, key=len, reverse=True)))
    return f"(?:{choices or '(?!)'})"


def _affix(titles: Iterable[str]) -> re.Pattern[str]:
    title = _any_of(titles)
    return re.compile(rf"(?i)^{title}(?:[-_ ]+|$)|[-_ ]+{title}$")


def without_copy_mark(stem: str) -> str:
    return _COPY_MARK.sub("", stem) or stem


def is_paperwork(entry: Entry) -> bool:
    return _PAPERWORK.fullmatch(entry.path.rpartition("/")[2]) is not None
