"""Finds people by id or by name, however each platform and spreadsheet spells them."""

import re
import unicodedata
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Person = TypeVar("Person", bound=Hashable)


def fold(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _id_key(text: str) -> str:
    return text.strip().lstrip("#'").casefold()  # Brightspace writes #123, and a spreadsheet '123


def _number_key(text: str) -> str:
    """A spreadsheet turns the id 007 into 7, or 7.0."""
    match = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", _id_key(text))
    return match[1] if match else ""


def _name_keys(name: str) -> set[str]:
    """`Rosa Hale`, `Hale, Rosa` and Canvas's `halerosa` share a key."""
    words = re.findall(r"[^\W_]+", fold(name))[:12]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


class Directory(Generic[Person]):
    """Every look-up returns all who match, so that no caller can pick a namesake by accident."""

    def __init__(self) -> None:
        self._people: dict[tuple[str, str], dict[Person, None]] = {}

    def add(self, person: Person, ids: Iterable[str], names: Iterable[str]) -> None:
        keys = [key for id_ in ids for key in [("id", _id_key(id_)), ("number", _number_key(id_))]]
        keys += [("name", key) for name in names for key in _name_keys(name) or [name]]
        for key in keys:
            if key[1]:
                self._people.setdefault(key, {})[person] = None

    def with_id(self, id_: str) -> list[Person]:
        exact = self._people.get(("id", _id_key(id_)))
        return list(exact or self._people.get(("number", _number_key(id_)), {}))

    def named(self, name: str) -> list[Person]:
        keys = sorted(_name_keys(name) or [name])
        return list(
            {person: None for key in keys for person in self._people.get(("name", key), {})}
        )
