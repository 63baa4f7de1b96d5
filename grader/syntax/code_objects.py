"""What can be told from compiled code."""

from collections.abc import Iterator
from types import CodeType


def all_codes(code: CodeType) -> Iterator[CodeType]:
    """Itself, and the code of each function and class within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_codes(constant)


def codes_in(code: CodeType, name: str, line: int) -> list[CodeType]:
    """Those within it that have this name and start at this line."""
    return [each for each in all_codes(code) if (each.co_name, each.co_firstlineno) == (name, line)]
