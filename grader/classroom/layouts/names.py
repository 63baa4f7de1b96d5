"""What a file's name says about its owner."""

import re
from collections.abc import Callable, Collection, Iterable

from grader.classroom.entry import Entry, stem_of

# What browsers and file managers add to a second copy.
_COPY_MARK = re.compile(r"(?i)^copy of |(?: ?\(\d{1,3}\)| (?:- )?copy(?: \d{1,3})?){1,5}$")
_PAPERWORK = re.compile(
    r"(?is)(?:readme|licen[sc]e|index|manifest)(?:\.\w+)?|.*\.(?:[ct]sv|xlsx?|ods)"
)


class Exercises:
    """The little that the layouts need to know of the course."""

    def __init__(self, names: Iterable[str], answers: Callable[[Entry], Collection[str]]) -> None:
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        self._affix = re.compile(rf"(?i)^(?:{any_name})(?:[-_ ]+|$)|[-_ ]+(?:{any_name})$")
        self._numbered = re.compile(rf"(?is)(.+[-_ ](?:{any_name}))[-_ ](?:v?\d{{1,2}}|final)")
        self._answers = answers

    def answered_by(self, entry: Entry) -> Collection[str]:
        if entry.is_archive:
            return ["whatever an archive holds"]
        return self._answers(entry) if entry.is_work and entry.open else []

    def owner(self, filename: str) -> str:
        """`ada.py`, `pca_ada.py` and `ada_pca (1).py` are ada's. `pca.py` names nobody."""
        stem = stem_of(filename)
        return self._affix.sub("", _COPY_MARK.sub("", stem) or stem, count=1)

    def owner_if_a_version(self, filename: str) -> str | None:
        """`ada_pca-2.py` may be ada's, but `hw_pca_1.py` and `hw_pca_2.py` may be two people's."""
        match = self._numbered.fullmatch(stem_of(filename))
        return self._affix.sub("", match[1], count=1) if match else None

    def is_nameless(self, entry: Entry) -> bool:
        return entry.is_work and not self.owner(entry.path.rpartition("/")[2])

    def is_someones_work(self, entry: Entry) -> bool:
        """For a file that lies beside the submissions, where the stub or a README may lie too."""
        return entry.is_work and not self.is_nameless(entry) and not is_paperwork(entry)


def is_paperwork(entry: Entry) -> bool:
    return _PAPERWORK.fullmatch(entry.path.rpartition("/")[2]) is not None
