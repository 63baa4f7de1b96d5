"""What every layout's parser returns."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from grader.classroom.entry import Entry

Key = tuple[str, ...]  # a kind, such as "id", and then its values


class Owner(NamedTuple):
    name: str
    id: str = ""
    alias: str = ""  # an email address or student number, where the download has one
    folder: str = ""  # tells namesakes apart where nothing else does
    account: str = ""  # what the platform knows them by, where two people may have one id

    @property
    def key(self) -> Key:
        """The same for all of one learner's files, even if their name has changed."""
        if self.account:
            return "account", self.account
        if self.id:
            return "id", self.id
        return ("alias", self.alias) if self.alias else ("name", self.name, self.folder)


class Split:
    """One reading of a download."""

    def __init__(self, layout: str) -> None:
        self.layout = layout
        self.owners: dict[Key, Owner] = {}
        self.files: dict[Key, list[Entry]] = {}  # with paths as the learner had them
        self.strays: list[Entry] = []  # they belong to nobody
        self.warnings: list[str] = []
        self.damage = ""  # why the download cannot be graded, if this reading is chosen

    def add(self, owner: Owner, *entries: Entry) -> None:
        # macOS spells an accent as two characters, and other systems as one.
        owner = owner._replace(name=unicodedata.normalize("NFC", owner.name))
        self.owners.setdefault(owner.key, owner)
        self.files.setdefault(owner.key, []).extend(entries)


def match_at_any_depth(pattern: re.Pattern[str], path: str) -> re.Match[str] | None:
    """A platform's files are still its own inside a folder such as `late/`."""
    return next(filter(None, (pattern.fullmatch(path, at) for at in _name_starts(path))), None)


def _name_starts(path: str) -> Iterator[int]:
    yield 0
    yield from (slash.end() for slash in re.finditer("/", path))
