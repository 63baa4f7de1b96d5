"""An exercise, as the rest of the grader sees it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

# Plain data: None, a bool, a number, a string, or lists and dicts of these.
Value = Any


def as_key(value: Value) -> Value:
    """A tuple travels as a list, but must be a tuple again to be a dict's key."""
    return tuple(map(as_key, value)) if isinstance(value, list) else value


class Check(NamedTuple):
    """An instructor's own comparison. It is kept as source so that it can travel to a cluster."""

    source: bytes
    filename: str
    name: str

    def function(self) -> Callable[[dict[str, Value], Value, Value], object]:
        function: Callable[..., object] = _execute(self.source, self.filename)[self.name]
        return function


@cache
def _execute(source: bytes, filename: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": __name__}
    exec(compile(source, filename, "exec"), namespace)
    return namespace


class Tie(NamedTuple):
    """Columns that may be any independent unit vectors within a span."""

    columns: list[int]
    span: list[list[float]]


class Rule(NamedTuple):
    atol: float = 1e-8
    rtol: float = 1e-6
    up_to: str | None = None
    decimals: int | None = None
    ties: tuple[Tie, ...] = ()
    parts: Mapping[Value, "Rule"] = {}
    signs_with: str | int | None = None  # the sibling part that flips together with this one
    check: Check | None = None

    def of_part(self, key: Value) -> "Rule":
        return self.parts.get(key) or self._replace(parts={}, ties=(), signs_with=None)


class Case(NamedTuple):
    name: str
    input: dict[str, Value]
    rule: Rule = Rule()
    expected: Value = None
    stored: bool = False  # tells `expected: null` from no `expected`
    raises: str | None = None
    explanation: str = ""
    hint: str = ""
    weight: float = 1
    hidden: bool = False
    generated: bool = False
    line: int = 0


class Mistake(NamedTuple):
    """A known wrong solution, written as an edit of the reference."""

    name: str
    hint: str
    source: bytes
    rule: Rule | None  # how to match its answers, if not as the case compares them
    line: int


class Parameter(NamedTuple):
    name: str
    keyword_only: bool = False
    required: bool = True
    default: tuple[Value, ...] = ()  # holds the default, if that is a literal


class Bonus(NamedTuple):
    points: float
    without: tuple[str, ...]


class Limits(NamedTuple):
    seconds: float = 2
    memory_mb: int = 512


class Exercise(NamedTuple):
    name: str
    function: str
    parameters: tuple[Parameter, ...]
    path: str  # of the case file
    cases: tuple[Case, ...] = ()
    rule: Rule = Rule()
    title: str = ""
    statement: str = ""
    difficulty: str = ""
    topic: str = ""
    minutes: str = ""
    points: float = 100
    bonus: Bonus | None = None
    imports: tuple[str, ...] = ("numpy",)
    arrays: tuple[str, ...] = ()
    limits: Limits = Limits()
    forbid: tuple[str, ...] = ()
    unchanged_inputs: bool = False
    draw: str | None = None
    withheld: int = 0  # hidden cases that this copy of the course lacks
    generate: str | None = None
    mistakes: tuple[Mistake, ...] = ()
    stub: str = ""
    reference: bytes | None = None
    support: bytes | None = None  # cases/NAME.py, which holds generators and checks
