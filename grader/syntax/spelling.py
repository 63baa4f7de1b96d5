"""Tells a slip in a name from another name."""

from collections.abc import Iterable
from itertools import takewhile

_SHORTEST_WITH_TYPO = 5  # relu, gelu and selu are different functions


def is_misspelling(written: str, wanted: str) -> bool:
    """Whether only case, underscores, a plural or one slip of the fingers sets them apart."""
    first, second = (name.lower().replace("_", "") for name in (written, wanted))
    if first.removesuffix("s") == second.removesuffix("s"):
        return True
    # Cut off what they share at each end, which leaves the slip.
    start = _shared_start(first, second)
    first, second = first[start:], second[start:]
    end = _shared_start(first[::-1], second[::-1])
    first, second = first[: len(first) - end], second[: len(second) - end]
    # Another first letter or another digit is rarely a slip: rsqrt and sqrt, conv1d and conv2d.
    if len(wanted) < _SHORTEST_WITH_TYPO or not start or not (first + second).isalpha():
        return False
    return max(len(first), len(second)) == 1 or (len(first) == 2 and first == second[::-1])


def _shared_start(first: str, second: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def did_you_mean(word: object, choices: Iterable[object]) -> str:
    from difflib import get_close_matches

    known = [str(choice) for choice in choices if choice is not None]
    if close := get_close_matches(str(word).lower(), known, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(known[:25]) or 'nothing'}."
