"""What the instructor's outputs need about one learner, beyond the JSON result."""

import json
import re
from typing import NamedTuple

_MAGIC = re.compile(r"(?m)^([ \t]*)(?=(?:%%?|!)[A-Za-z])")  # IPython's %magic and !command


class Cell(NamedTuple):
    number: int | None  # None outside a notebook
    text: str


class Details(NamedTuple):
    feedback: str  # before any adjustment
    revealed: str | None  # the same with the hidden cases, which only the page may show
    code: dict[str, list[Cell]]  # of each graded file, by its path
    wrong_answers: dict[str, str]  # by exercise, a digest that is equal where the answers are
    unsearched: dict[str, str]  # by exercise, the file whose faulty line is yet to be sought

    def dumps(self) -> str:
        return json.dumps(self._asdict())


def load_details(text: str | bytes) -> Details:
    details = Details(**json.loads(text))
    code = {path: [Cell(*each) for each in cells] for path, cells in details.code.items()}
    return details._replace(code=code)


def as_script(code: list[Cell]) -> str:
    """Plain Python, even from a notebook, so that a similarity tool can read it."""
    return "\n".join(
        text if cell is None else f"# %% cell {cell}\n" + _MAGIC.sub(r"\1# ", text) + "\n"
        for cell, text in code
    )
