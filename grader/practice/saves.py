"""Notices saves. It polls, which works on every file system and with every way of saving."""

import os

from grader.course.files import walk
from grader.course.sources import SUFFIXES
from grader.practice.stamps import stamps_of

_POLLS_PER_LISTING = 10  # listing a folder costs more than looking at its files


class Saves:
    def __init__(self, target: str) -> None:
        """`target` is a file or a folder."""
        self.target, self.polls = target, 0
        self.course_files: list[str] = []
        self.stamps = stamps_of(self.listed())

    def listed(self) -> list[str]:
        if not os.path.isdir(self.target):
            return [self.target, *self.course_files]
        names = (name for name, _ in walk(self.target) if name.endswith(SUFFIXES))
        saves = (name for name in names if not name.startswith("#"))  # not an editor's autosave
        return [*(os.path.join(self.target, name) for name in saves), *self.course_files]

    def watch_course(self, paths: list[str]) -> None:
        """Watch these files of the course too, and no longer those that were given before."""
        self.stamps = stamps_of(paths) | self.stamps
        self.course_files = paths

    def poll(self) -> list[str]:
        """The files that were saved since the last poll, the latest last."""
        self.polls += 1
        now = stamps_of(self.stamps if self.polls % _POLLS_PER_LISTING else self.listed())
        # Some editors remove the file for a moment.
        saved = [path for path, stamp in now.items() if stamp and stamp != self.stamps.get(path)]
        self.stamps = now
        return sorted(saved, key=now.__getitem__)
