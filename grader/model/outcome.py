"""What a run leaves for the judge."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from grader.model.values import Value

# A load ends in "ready" or "not_started", and a script in "returned". Either may instead have
# "raised", been "refused" for breaking a rule, "crashed" its process, or met a "timeout" or the
# "breach" of another limit. A script that never had its full time is "skipped".
Kind = Literal[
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


class Frame(NamedTuple):
    """A place in the program's own code."""

    cell: int  # 0 outside a notebook
    line: int
    function: str = ""
    text: str = ""
    file: str = ""  # empty for the graded file itself

    @property
    def place(self) -> str:
        place = f"cell {self.cell}, line {self.line}" if self.cell else f"line {self.line}"
        return f"{place} of {self.file}" if self.file else place

    @property
    def heading(self) -> str:
        """The place, at the start of a sentence."""
        return self.place[0].upper() + self.place[1:]


class Outcome(NamedTuple):
    kind: Kind
    value: Value = None
    message: str = ""
    frames: tuple[Frame, ...] = ()
    exception: tuple[str, ...] = ()  # the names of its class and of that class's bases
    script_line: int = 0  # where the script was, if it raised
    printed: str = ""
    # What the case's custom check made of the value: True, or why not. No worker can set it.
    checked: Literal[True] | str = ""

    @property
    def located(self) -> str:
        message = self.message.strip().partition("\n")[0]
        return f"{message.rstrip('.')}, at {self.frames[-1].place}" if self.frames else message


class Import(NamedTuple):
    frame: Frame | None = None
    unused: bool = False


class Run(NamedTuple):
    load: Outcome
    outcomes: tuple[Outcome, ...] = ()  # one for each script, if the load ended in "ready"
    notes: tuple[str, ...] = ()
    imports: Mapping[str, Import] = {}  # on the worker's word, so it can only cost a bonus
    libraries: frozenset[str] = frozenset()  # within the process's reach, on the grader's word
