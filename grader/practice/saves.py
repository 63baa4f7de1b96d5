"""Notices saves. It polls, which works on every file system and with every way of saving."""

import os

from grader.course.files import walk
from grader.course.sources import SUFFIXES
from grader.practice.stamps import stamps_of

_LISTING_TURN = 10  # listing a folder costs more than looking at its files


class Saves:
    def __init__(self, target: str) -> None:
        """`target` is a file or a folder."""
        self.target, self.polls = target, 0
        self.others: list[str] = []
        self.stamps = stamps_of(self.listed())

    def listed(self) -> list[str]:
        if not os.path.isdir(self.target):
            return [self.target, *self.others]
        names = (name for name, _ in walk(self.target) if name.endswith(SUFFIXES))
        return [*(os.path.join(self.target, n) for n in names if n[0] != "#"), *self.others]

    def include(self, others: list[str]) -> None:
        """Watch these too, in place of the last such."""
        self.stamps = stamps_of(others) | self.stamps
        self.others = others

    def poll(self) -> list[str]:
        """The files that were saved since the last poll, the latest last."""
        self.polls += 1
        now = stamps_of(self.stamps if self.polls % _LISTING_TURN else self.listed())
        # Some editors remove the file for a moment.
        saved = [path for path, stamp in now.items() if stamp and stamp != self.stamps.get(path)]
        self.stamps = now
        return sorted(saved, key=now.__getitem__)
