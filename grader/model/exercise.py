"""An exercise, as the rest of the grader sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.model.program import Definition, GivenFile, Module, module_name
from grader.model.values import Path, Value

DEFAULT_ATOL, DEFAULT_RTOL = 1e-8, 1e-6
INTEGER_TOLERANCE = 0.25


class Tie(NamedTuple):
    """Columns that may be any independent unit vectors within a span."""

    columns: list[int]
    span: list[list[float]]


class Rule(NamedTuple):
    """How an answer, or a part of one, is compared."""

    atol: float = DEFAULT_ATOL
    rtol: float = DEFAULT_RTOL
    up_to: str | None = None
    decimals: int | None = None
    ties: tuple[Tie, ...] = ()
    parts: Mapping[Value, "Rule"] = {}
    signs_with: str | int | None = None  # the sibling part that flips together with this one
    check: str | None = None  # the name of a function in cases/NAME.py
    weight: float | None = None  # of a part, among its siblings
    ignore: bool = False
    is_default: bool = False  # no tolerance was named, so it may be fitted to the answer's type

    def tolerance(self, expected: Value) -> Value:
        """How far off an answer may be. It works on a whole NumPy array too."""
        allowed = self.atol + self.rtol * abs(expected)
        if self.is_default and type(expected) is int:  # or fib(40) + 1 would pass for fib(40)
            return min(allowed, INTEGER_TOLERANCE)
        return allowed

    def of_part(self, key: Value) -> "Rule":
        return self.parts.get(key) or self._replace(parts={}, ties=(), signs_with=None, weight=None)

    def ignored_parts(self) -> tuple[Path, ...]:
        if self.ignore:
            return ((),)
        return tuple(
            (key, *path) for key, part in self.parts.items() for path in part.ignored_parts()
        )


class Effort(NamedTuple):
    """How hard an input is to work by hand. The easier one sorts first."""

    entries: int = 0
    characters: int = 0  # that it takes to write the first few
    magnitude: float = 0  # the sum of those few, without their signs


class Case(NamedTuple):
    name: str
    input: dict[str, Value]
    rule: Rule = Rule()
    expected: Value = None
    stored: bool = False  # tells `expected: null` from no `expected`
    raises: str | None = None
    run: str = ""  # the script. Without one, the case is a plain call
    explanation: str = ""
    hint: str = ""
    weight: float = 1
    hidden: bool = False
    generated: bool = False
    line: int = 0
    run_line: int = 0  # where the script starts in the case file
    effort: Effort = Effort()  # known once the exam is prepared


class Mistake(NamedTuple):
    """A known wrong solution, written as an edit of the reference."""

    name: str
    hint: str
    source: bytes
    rule: Rule | None  # how to match its answers, if not as the case compares them
    line: int


class Bonus(NamedTuple):
    points: float
    without: tuple[str, ...]


class Limits(NamedTuple):
    seconds: float = 2
    memory_mb: int = 512


class Heading(NamedTuple):
    """What it takes to list an exercise and to find its file. It is quick to read."""

    name: str
    file: str  # below exercises/ and solutions/
    functions: tuple[str, ...]  # what the learner defines at the top level
    needs: tuple[str, ...] = ()
    title: str = ""
    difficulty: str = ""
    topic: str = ""
    minutes: str = ""
    stubs: Mapping[str, str] = {}  # by path, if the case file spells them out
    methods: Mapping[str, tuple[str, ...]] = {}  # for each class of which only these are graded


class Support(NamedTuple):
    """cases/NAME.py, which holds generators and custom checks."""

    module: Module
    files: tuple[GivenFile, ...]  # those of the course's that it names
    imports: tuple[str, ...]


class Exercise(NamedTuple):
    name: str
    path: str  # of the case file
    file: str
    definitions: tuple[Definition, ...]
    root: str = ""  # of the course
    lines: Mapping[str, int] = {}  # of the case file's keys
    cases: tuple[Case, ...] = ()
    rule: Rule = Rule()
    run: str = ""  # for generated cases
    run_line: int = 0
    needs: tuple[Heading, ...] = ()  # with those that they need in turn
    title: str = ""
    statement: str = ""
    difficulty: str = ""
    topic: str = ""
    minutes: str = ""
    hints: tuple[str, ...] = ()
    points: float = 100
    bonus: Bonus | None = None
    imports: tuple[str, ...] = ("numpy",)
    arrays: tuple[str, ...] = ()
    files: tuple[GivenFile, ...] = ()
    limits: Limits = Limits()
    forbid: tuple[str, ...] = ()
    unchanged_inputs: bool = False
    draw: str | None = None
    withheld: int = 0  # hidden cases that this copy of the course lacks
    generate: str | None = None
    mistakes: tuple[Mistake, ...] = ()
    stubs: Mapping[str, str] = {}  # by path: of its own file, and of the rest of its package
    reference: tuple[Module, ...] = ()  # its own file first, then those that it may import
    support: Support | None = None

    @property
    def function(self) -> str:
        """The one that a plain call calls."""
        return self.definitions[0].name

    @property
    def module(self) -> str:
        return module_name(self.file)

    @property
    def stub(self) -> str:
        return self.stubs[self.file]
