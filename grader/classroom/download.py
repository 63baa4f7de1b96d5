"""The files in a download. Nothing is unpacked to disk, so no path in an archive can lead out."""

import io
import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import takewhile
from typing import IO, NamedTuple

from grader.course import hand_in
from grader.fault import Fault

MAX_ARCHIVE_BYTES = 4 * 2**30  # packed or unpacked
MAX_ARCHIVE_FILES = 500_000
MAX_INNER_BYTES = 20 * 2**20
MAX_INNER_FILES = 5000
UNREADABLE = Exception  # a damaged zip can make zipfile raise almost anything


class Entry(NamedTuple):
    path: str  # with / between names
    open: Callable[[], IO[bytes]] | None  # None for a link, a special file or an empty folder


@contextmanager
def open_download(path: str, skip: str) -> Iterator[list[Entry]]:
    """`skip` is a folder that is no part of the download, even if it lies inside."""
    if os.path.isdir(path):
        ours = os.path.relpath(skip, path).replace(os.sep, "/") + "/"
        yield [
            Entry(name, partial(_open_file, path, name) if is_file else None)
            for name, is_file in hand_in.walk(path)
            if not name.startswith(ours)
        ]
        return
    if not os.path.isfile(path):
        raise Fault(f"There is no folder or zip {path}.")
    too_large = Fault(
        f"{path} is over {MAX_ARCHIVE_BYTES >> 30} GB unpacked, or {MAX_ARCHIVE_FILES:,} files. "
        "If it is genuine, unpack it and grade the folder."
    )
    if os.path.getsize(path) > MAX_ARCHIVE_BYTES:
        raise too_large
    try:
        archive = zipfile.ZipFile(path)
    except UNREADABLE:
        raise Fault(f"{path} is not a zip, or is damaged. Download it again.") from None
    with archive:
        members = archive.infolist()
        if (
            len(members) > MAX_ARCHIVE_FILES
            or sum(m.file_size for m in members) > MAX_ARCHIVE_BYTES
        ):
            raise too_large
        yield list(_members(archive))


def _open_file(folder: str, name: str) -> IO[bytes]:
    return open(os.path.join(folder, name), "rb")


def _members(archive: zipfile.ZipFile, prefix: str = "") -> Iterator[Entry]:
    folders = set()
    for member in archive.infolist():
        name = member.filename.replace("\\", "/").removeprefix("./")
        if not member.flag_bits & 0x800:  # macOS writes UTF-8 names without saying so
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        parts = name.split("/")
        kept = list(takewhile(lambda part: part == ".." or not hand_in.is_junk(part), parts))
        if kept != parts or not name:
            # A learner who handed in only hidden files is still a learner.
            if (folder := "/".join([*kept, ""])).strip("/") and folder not in folders:
                folders.add(folder)
                yield Entry(prefix + folder, None)
            continue
        # Only these two methods can be unpacked a bounded piece at a time.
        readable = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        is_file = not (name.endswith("/") or stat.S_ISLNK(member.external_attr >> 16))
        usable = readable and is_file and not leads_out(name)
        yield Entry(prefix + name, partial(archive.open, member) if usable else None)


def leads_out(path: str) -> bool:
    return path.startswith("/") or ".." in path.split("/")


def unpacked(entry: Entry) -> list[Entry]:
    """A learner's own zip, as the files in it. Anything else, or a zip that is odd, as it is."""
    if entry.open and entry.path.lower().endswith(".zip"):
        with suppress(UNREADABLE), entry.open() as file:
            content = file.read(MAX_INNER_BYTES + 1)
            if len(content) <= MAX_INNER_BYTES and content.count(b"PK\1\2") <= MAX_INNER_FILES:
                inner = list(_members(zipfile.ZipFile(io.BytesIO(content)), f"{entry.path}/"))
                return inner or [entry]
    return [entry]
