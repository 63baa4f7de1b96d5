"""What a run leaves for the judge: plain data only."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from grader.course.model import Value


class Opaque:
    """A returned object that is not data. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind}>"


class Frame(NamedTuple):
    cell: int  # 0 outside a notebook
    line: int
    function: str = ""
    text: str = ""

    @property
    def place(self) -> str:
        return f"cell {self.cell}, line {self.line}" if self.cell else f"line {self.line}"


class Outcome(NamedTuple):
    # refused: broke a rule. crashed: the process ended. breach: passed a limit other than time.
    kind: Literal[
        "ready",
        "not_started",
        "returned",
        "raised",
        "refused",
        "crashed",
        "breach",
        "timeout",
        "skipped",
    ]
    value: Value = None
    message: str = ""
    frames: tuple[Frame, ...] = ()
    exception: tuple[str, ...] = ()  # the names of its class and of that class's bases
    printed: str = ""

    @property
    def located(self) -> str:
        message = self.message.strip().partition("\n")[0]
        return f"{message.rstrip('.')}, at {self.frames[-1].place}" if self.frames else message


class Import(NamedTuple):
    frame: Frame | None = None
    unused: bool = False


class Run(NamedTuple):
    load: Outcome
    outcomes: tuple[Outcome, ...] = ()  # one for each case, if the load ended in "ready"
    notes: tuple[str, ...] = ()
    imports: Mapping[str, Import] = {}  # on the worker's word, so it can only cost a bonus
    libraries: frozenset[str] = frozenset()  # within the process's reach, on the grader's word


def size(value: Value) -> int:
    """How many entries a value has, as the limit on returned values counts them."""
    if isinstance(value, dict):
        return 1 + size([[key, item] for key, item in value.items()])
    if isinstance(value, list):
        return 1 + sum([1 if type(item) is float else size(item) for item in value])
    return 1 + len(value) if isinstance(value, str) else 1
