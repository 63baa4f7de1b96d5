"""A YAML mapping, as it was typed."""

from typing import Any

from grader.model.values import Value


class Section(dict[Any, Value]):
    """A mapping that remembers where each key stood, and how its value was spelled."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[Any, int] = {}
        self.spellings: dict[Any, str] = {}
        self.text_lines: dict[Any, int] = {}  # where a value's text starts, below any `|`
