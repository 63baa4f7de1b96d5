"""The program's code as text, and where in it something happened."""

from collections.abc import Iterator
from importlib.util import decode_source
from types import FrameType
from typing import NamedTuple

from grader.model.outcome import Frame
from grader.model.program import NAMESAKE_SUFFIX, Module

MAX_FRAMES = 6


class Cell(NamedTuple):
    """A notebook's cell, or all of a .py file."""

    filename: str  # as Python's tracebacks give it. The supervisor reads these in a stack dump
    code: str | bytes
    number: int = 0
    file: str = ""  # as a Frame gives it

    @property
    def text(self) -> str:
        if isinstance(self.code, str):
            return self.code
        try:
            return decode_source(self.code)
        except (SyntaxError, ValueError, LookupError):
            return "\n".join(line.decode(errors="replace") for line in self.code.splitlines())

    def frame(self, line: int | None, function: str = "<module>") -> Frame:
        line = line or 1
        text = "".join(self.text.split("\n")[line - 1 : line])
        return Frame(self.number, line, function, text.strip()[:200], self.file)


def path_of(module: Module) -> str:
    stem = module.name.removesuffix(NAMESAKE_SUFFIX).replace(".", "/")
    return f"{stem}/__init__.py" if module.is_package else f"{stem}.py"


def cells_of(module: Module, is_main: bool) -> list[Cell]:
    source, path = module.source, path_of(module)
    if source.cells is None:
        return [Cell(f"./{path}" if is_main else path, source.code, file="" if is_main else path)]
    file = "" if is_main else f"{path.removesuffix('py')}ipynb"
    suffix = "" if is_main else f" of {file}"
    return [Cell(f"<cell {number}{suffix}>", text, number, file) for number, text in source.cells]


class Position(NamedTuple):
    """Cheaper to make than a Frame, which takes the line's text."""

    cell: Cell
    line: int

    @property
    def frame(self) -> Frame:
        return self.cell.frame(self.line)


class OwnCode:
    """The cells that are the program's own, as opposed to a library's, a script or a given file."""

    def __init__(self) -> None:
        self.cells: dict[str, Cell] = {}

    def add(self, cells: list[Cell]) -> None:
        self.cells.update({cell.filename: cell for cell in cells})

    def traceback(self, error: BaseException) -> tuple[Frame, ...]:
        places: dict[tuple[str, int, str], None] = {}  # recursion shows once
        for place in steps_of(error):
            if place[0] in self.cells:
                places[place] = places.pop(place, None)  # which moves it to the end
        latest = list(places)[-MAX_FRAMES:]
        return tuple(self.cells[filename].frame(line, name) for filename, line, name in latest)

    def innermost(self, frame: FrameType | None) -> Position | None:
        """The cell and line that led to this frame."""
        while frame and frame.f_code.co_filename not in self.cells:
            frame = frame.f_back
        return Position(self.cells[frame.f_code.co_filename], frame.f_lineno) if frame else None


def steps_of(error: BaseException) -> Iterator[tuple[str, int, str]]:
    """The file, line and function of each step of its traceback."""
    step = error.__traceback__
    while step:
        yield step.tb_frame.f_code.co_filename, step.tb_lineno, step.tb_frame.f_code.co_name
        step = step.tb_next
