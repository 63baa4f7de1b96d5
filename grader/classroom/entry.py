"""A file in a download, wherever its bytes are kept."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import IO, NamedTuple

from grader.course.sources import SUFFIXES
from grader.fault import Fault
from grader.intake.hand_in import Version

ARCHIVE_SUFFIXES = ".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"
# zipfile inflates all the LZMA that it reads at once, so only a small read is a bounded one.
_PIECE_BYTES = 4096


class Unreadable(OSError):
    """An archive, or a file in a learner's own archive, cannot be read. The text says why."""


class Entry(NamedTuple):
    path: str  # with / between names
    open: Callable[[], IO[bytes]] | None  # None for a link, a special file or an empty folder
    upload: int = 0  # higher is later
    late: bool = False
    submitted: datetime | None = None
    nested: bool = False  # it is inside a learner's own archive, so any damage is theirs
    version: Version | None = None  # where Canvas's names tell which files are copies of one work

    @property
    def is_archive(self) -> bool:
        return self.path.lower().endswith(ARCHIVE_SUFFIXES)

    @property
    def is_work(self) -> bool:
        return self.is_archive or self.path.lower().endswith(SUFFIXES)

    def pieces(self) -> Iterator[bytes]:
        assert self.open
        try:
            with self.open() as file:
                while piece := file.read(_PIECE_BYTES):
                    yield piece
        except Exception as error:  # a damaged archive can make its reader raise almost anything
            if self.nested:
                raise Unreadable("it is damaged, encrypted or unreadable") from None
            raise Fault(
                f"Could not read {self.path} in the download ({error}). "
                "Download it again, or unpack it and grade the folder."
            ) from None

    def read(self, limit: int) -> bytes:
        content = bytearray()
        for piece in self.pieces():
            content += piece
            if len(content) >= limit:
                break
        return bytes(content[:limit])


def leads_out(path: str) -> bool:
    return path.startswith("/") or ".." in path.split("/")


def stem_of(filename: str) -> str:
    for suffix in ARCHIVE_SUFFIXES:
        if filename.lower().endswith(suffix):
            return filename[: -len(suffix)]
    return filename.rpartition(".")[0] or filename
