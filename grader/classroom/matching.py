"""Finds people by id or by name, however each platform and spreadsheet spells them."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
_MAX_ROTATIONS = 12  # more words than any real name has


def _words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", plain)


def squash(name: str) -> str:
    return "".join(_words(name))


def _id_key(text: str) -> str:
    return text.strip().lstrip("#'").casefold()  # Brightspace writes #123, and a spreadsheet '123


def _number_key(text: str) -> str:
    """A spreadsheet turns the id 007 into 7, or 7.0."""
    match = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", _id_key(text))
    return match[1] if match else ""


def _name_keys(name: str) -> set[str]:
    """`Rosa Hale`, `Hale, Rosa` and Canvas's `halerosa` share a key."""
    words = _words(name)
    # Numbers keep their order, or `s_1_12` would be `s_12_1`.
    rotations = 1 if any(word.isdecimal() for word in words) else min(len(words), _MAX_ROTATIONS)
    return {"".join(words[start:] + words[:start]) for start in range(rotations)}


class Directory(Generic[T]):
    """Every look-up returns all who match, so that no caller can pick a namesake by accident."""

    def __init__(self) -> None:
        self._people: dict[tuple[str, str], dict[T, None]] = {}

    def add(self, person: T, ids: Iterable[str], names: Sequence[str]) -> None:
        keys = [key for id_ in ids for key in [("id", _id_key(id_)), ("number", _number_key(id_))]]
        keys += [("name", key) for name in names for key in _name_keys(name)]
        keys += [("exact", name) for name in names]
        for key in keys:
            if key[1]:
                self._people.setdefault(key, {})[person] = None

    def with_id(self, id_: str) -> list[T]:
        exact = self._people.get(("id", _id_key(id_)))
        return list(exact or self._people.get(("number", _number_key(id_)), {}))

    def named(self, name: str, exact_first: bool = True) -> list[T]:
        if exact_first and (exact := self._people.get(("exact", name))):
            return list(exact)
        found = (self._people.get(("name", key), {}) for key in sorted(_name_keys(name)))
        return list({person: None for people in found for person in people})


class Enrolment:
    """The roster's names, which include those of people who are not in the download."""

    def __init__(self, names: Iterable[str]) -> None:
        self._rows = Directory[int]()
        for row, name in enumerate(names):
            self._rows.add(row, ids=[], names=[name])

    def may_mean_another(self, written: str, found: str) -> bool:
        """Whether the instructor, in writing a name, may not have meant the learner it found."""
        rows = self._rows.named(written, exact_first=written == found)
        return len(rows) > 1
