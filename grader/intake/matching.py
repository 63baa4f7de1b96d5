"""Which exercises a file answers, going by its name and by what it seems to define."""

import os
import re
from typing import NamedTuple

from grader.course.course import Course
from grader.model.exercise import Heading
from grader.model.program import Source
from grader.syntax import scanning
from grader.syntax.spelling import is_misspelling

_MAX_NAMES = 200  # that are tried as misspellings
_COPY_NUMBER = re.compile(r"(?:[-_ ]| ?\()(\d{1,3})\)?$")


class Match(NamedTuple):
    answers: list[str]  # what the file is graded as when it is named on its own
    defined: list[str]  # all whose function it defines, if only as a helper
    named: list[str]  # those that its name is the file of, or a copy of that


def stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def split_copy_number(path: str) -> tuple[str, int]:
    """Canvas and browsers number each new copy: `pca-1.py`, `pca (1).py` or `pca_1.py`."""
    stem = stem_of(path)
    number = _COPY_NUMBER.search(stem)
    return (stem[: number.start()], int(number[1])) if number else (stem, 0)


def _words(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


def is_copy_of(path: str, name: str) -> bool:
    rest = _words(stem_of(path)).removeprefix(_words(name))
    return rest != _words(stem_of(path)) and re.fullmatch(r"(_\d+)*", rest) is not None


class Matcher:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.by_function: dict[str, list[Heading]] = {}
        self.by_title: dict[str, list[Heading]] = {}  # by each word or words that name its file
        for heading in course.headings.values():
            for function in heading.functions:
                self.by_function.setdefault(function, []).append(heading)
            for title in {_words(heading.name), _words(stem_of(heading.file))}:
                self.by_title.setdefault(title, []).append(heading)

    def match(self, source: Source) -> Match:
        title, mentioned = self.mentioned_in(source.path)
        definitions, others = scanning.definitions(source), scanning.other_bindings(source)
        defined = self.defined_by(set(definitions), others, mentioned)
        named = mentioned if is_copy_of(source.path, title) else []
        if any(each in defined or self.nearly(each, definitions, others) for each in mentioned):
            # A notebook or a `pca_homework.py` may hold more than its name says.
            answers = named if named and source.cells is None else [*mentioned, *defined]
        elif named and len(defined) != 1:
            answers = named
        else:
            everything = self.course.headings.values()
            answers = defined or mentioned
            answers = answers or [e for e in everything if self.nearly(e, definitions, others)]
        return Match(*(self.in_order(group) for group in (answers, defined, named)))

    def mentioned_in(self, path: str) -> tuple[str, list[Heading]]:
        """The longest title in a file's name, as in `PCA (1).py` and `Copy of pca.py`."""
        words = f"_{_words(stem_of(path))}_"
        title = max((each for each in self.by_title if f"_{each}_" in words), key=len, default="")
        headings = self.by_title.get(title, [])
        exact = [
            each for each in headings if f"/{path}".replace(os.sep, "/").endswith(f"/{each.file}")
        ]
        return title, exact or headings

    def defined_by(
        self, names: set[str], others: set[str], mentioned: list[Heading]
    ) -> list[Heading]:
        defined = []
        for name in (names | others) & self.by_function.keys():
            headings = self.by_function[name]
            # Where exercises share a function's name, the file's own name settles it.
            for heading in [each for each in headings if each in mentioned] or headings:
                if name in names or self.course.asks_for_variable(heading.name, name):
                    defined.append(heading)
        return defined

    def nearly(self, heading: Heading, definitions: dict[str, int], others: set[str]) -> bool:
        """Whether its function is misspelt here, or is bound in some unusual way."""
        written = list(definitions)[:_MAX_NAMES]
        return any(
            wanted in others or any(is_misspelling(name, wanted) for name in written)
            for wanted in heading.functions
        )

    def in_order(self, headings: list[Heading]) -> list[str]:
        names = {heading.name for heading in headings}
        return [name for name in self.course.names if name in names]
