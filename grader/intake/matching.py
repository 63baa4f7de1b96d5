"""Which exercises a file answers, going by its name and by what it seems to define."""

import os
import re
from typing import NamedTuple

from grader.course.course import Course
from grader.model.exercise import Heading
from grader.model.program import Definition, Source
from grader.syntax import scanning
from grader.syntax.spelling import is_misspelling

_MAX_NAMES = 200  # that are tried as misspellings
_COPY_NUMBER = re.compile(r"(?:[-_ ]| ?\()(\d{1,3})\)?$")


class Match(NamedTuple):
    answers: list[str]  # what the file is graded as when it is named on its own
    defined: list[str]  # all whose function it defines, if only as a helper
    named: list[str]  # those that its name is the file of, or a copy of that
    mentioned: set[str]  # those whose name, file or assignment is anywhere in its name
    helpers: list[str]  # those whose function's name it uses for a helper of its own


def base_name(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def split_copy_number(path: str) -> tuple[str, int]:
    """Canvas and browsers number each new copy: `pca-1.py`, `pca (1).py` or `pca_1.py`."""
    stem = base_name(path)
    number = _COPY_NUMBER.search(stem)
    return (stem[: number.start()], int(number[1])) if number else (stem, 0)


def _words(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


def is_copy_of(path: str, name: str) -> bool:
    rest = _words(base_name(path)).removeprefix(_words(name))
    return rest != _words(base_name(path)) and re.fullmatch(r"(_\d+)*", rest) is not None


class Matcher:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.by_function: dict[str, list[Heading]] = {}
        self.by_title: dict[str, list[Heading]] = {}  # by each word or words that name its file
        for heading in course.headings.values():
            for function in heading.functions:
                self.by_function.setdefault(function, []).append(heading)
            for title in {_words(heading.name), _words(base_name(heading.file))}:
                self.by_title.setdefault(title, []).append(heading)

    def match(self, source: Source) -> Match:
        title, mentioned = self.mentioned_in(source.path)
        definitions, others = scanning.definitions(source), scanning.other_bindings(source)
        defined = self.defined_by(set(definitions), others, mentioned)
        named = mentioned if is_copy_of(source.path, title) else []
        helpers = self.helpers_among(defined, named, source)
        candidates = [each for each in defined if helpers.get(each.name, True)]
        defined = [each for each in defined if each.name not in helpers]
        mentioned = [each for each in mentioned if each.name not in helpers]
        if any(each in defined or self.nearly(each, definitions, others) for each in mentioned):
            # A notebook or a `pca_homework.py` may hold more than its name says.
            answers = named if named and source.cells is None else [*mentioned, *defined]
        elif named and len(defined) != 1:
            answers = named
        else:
            everything = self.course.headings.values()
            answers = defined or mentioned
            answers = answers or [e for e in everything if self.nearly(e, definitions, others)]
        return Match(
            answers=self.in_order(answers),
            defined=self.in_order(candidates),
            named=self.in_order(named),
            mentioned=self.all_mentioned_in(source.path),
            helpers=list(helpers),
        )

    def helpers_among(
        self, defined: list[Heading], named: list[Heading], source: Source
    ) -> dict[str, bool]:
        """The exercises whose name a helper here merely shares, and whether it could still pass.

        A helper is called by other code of the file, and has other parameters than the stub's.
        """
        expected = {name for heading in defined for name in heading.needs}
        files = [heading.file for heading in defined]
        helpers = {}
        for heading in defined if len(defined) > 1 else ():
            if heading in named or heading.name in expected or files.count(heading.file) > 1:
                continue
            written = scanning.inner_parameters(source, heading.functions[0])
            stub = self.course.definition(heading.name, heading.functions[0]) if written else None
            if written and stub and not _has_the_names(written, stub):
                helpers[heading.name] = _takes_the_arguments(written, stub)
        return helpers if len(helpers) < len(defined) else {}

    def mentioned_in(self, path: str) -> tuple[str, list[Heading]]:
        """The longest title in a file's name, as in `PCA (1).py` and `Copy of pca.py`."""
        words = f"_{_words(base_name(path))}_"
        title = max((each for each in self.by_title if f"_{each}_" in words), key=len, default="")
        headings = self.by_title.get(title, [])
        exact = [
            each for each in headings if f"/{path}".replace(os.sep, "/").endswith(f"/{each.file}")
        ]
        return title, exact or headings

    def all_mentioned_in(self, path: str) -> set[str]:
        """A title that is only a part of a longer one, as in `leaky_relu.py`, does not count."""
        words = f"_{_words(base_name(path))}_"
        titles = [title for title in self.by_title if f"_{title}_" in words]
        names = {
            heading.name
            for title in titles
            if sum(f"_{title}_" in f"_{other}_" for other in titles) == 1
            for heading in self.by_title[title]
        }
        for key, assignment in self.course.syllabus.assignments.items():
            if f"_{_words(key)}_" in words:
                names.update(assignment.exercises)
        return names

    def defined_by(
        self, names: set[str], others: set[str], mentioned: list[Heading]
    ) -> list[Heading]:
        defined = []
        for name in (names | others) & self.by_function.keys():
            headings = self.by_function[name]
            # Where exercises share a function's name, the file's own name settles it.
            for heading in [each for each in headings if each in mentioned] or headings:
                if name in names or self.is_variable(heading, name):
                    defined.append(heading)
        return defined

    def is_variable(self, heading: Heading, name: str) -> bool:
        definition = self.course.definition(heading.name, name)
        return definition is not None and definition.kind == "variable"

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


def _has_the_names(written: list[str], stub: Definition) -> bool:
    required = {parameter.name for parameter in stub.parameters if parameter.default is None}
    return required <= {name.rstrip("=") for name in written}


def _takes_the_arguments(written: list[str], stub: Definition) -> bool:
    least = sum(not name.endswith("=") and not name.startswith("*") for name in written)
    is_variadic = any(name.startswith("*") for name in written)
    counts = stub.arities or [len(stub.parameters)]
    return any(least <= count and (is_variadic or count <= len(written)) for count in counts)
