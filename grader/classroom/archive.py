"""The files in a zip or a tar. None is written under its own name, so no path can lead out."""

import bz2
import copy
import gzip
import io
import lzma
import stat
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import takewhile
from typing import IO, Any, NamedTuple, cast

from grader.classroom.entry import Entry, Unreadable, leads_out
from grader.course.files import is_junk

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_ZIP_RECORD = b"PK\1\2"  # starts each file's record in a zip's central directory
_TAR_MAGIC, _TAR_MAGIC_OFFSET = b"ustar", 257
_UTF8_FLAG = 0x800
_MAX_TAR_HEADER = 2**20
_DAMAGED = "it is not a zip or a tar, or it is damaged"


class ArchiveLimits(NamedTuple):
    megabytes: int
    files: int

    def check(self, size: int, files: int) -> None:
        if size > self.megabytes * 2**20 or files > self.files:
            most = (
                f"{self.megabytes >> 10} GB" if self.megabytes >= 1024 else f"{self.megabytes} MB"
            )
            raise Unreadable(f"it is over {most} or {self.files:,} files")


DOWNLOAD_LIMITS = ArchiveLimits(megabytes=4096, files=500_000)
LEARNER_LIMITS = ArchiveLimits(megabytes=512, files=100_000)


def entries_in(file: IO[bytes], limits: ArchiveLimits, stack: ExitStack) -> list[Entry]:
    """They can be read until the stack is closed."""
    limits.check(file.seek(0, io.SEEK_END), 0)
    file.seek(0)
    head = file.read(tarfile.BLOCKSIZE)
    file.seek(0)
    decompress = next(
        (how for magic, how in _DECOMPRESSORS.items() if head.startswith(magic)), None
    )
    if decompress:  # once, since going back in a compressed stream means starting again
        file = _spool(Entry("", partial(decompress, file), nested=True), limits, stack)
    is_tar = decompress or head.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET)
    try:
        return _as_unpacked(_tar_members(file, limits) if is_tar else _zip_members(file, limits))
    except Unreadable:
        raise
    except Exception:  # a damaged archive can make its reader raise almost anything
        raise Unreadable(_DAMAGED) from None


def unpack(entry: Entry, stack: ExitStack) -> list[Entry]:
    """A learner's own archive, as the files in it."""
    members = entries_in(_spool(entry, LEARNER_LIMITS, stack), LEARNER_LIMITS, stack)
    return [
        entry._replace(path=f"{entry.path}/{member.path}", open=member.open, nested=True)
        for member in members
    ]


def _spool(entry: Entry, limits: ArchiveLimits, stack: ExitStack) -> IO[bytes]:
    copied = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    size = records = 0
    for piece in entry.pieces():
        size += copied.write(piece)
        records += piece.count(_ZIP_RECORD)  # zipfile would load them all before we could count
        limits.check(size, records)
    copied.seek(0)
    return copied


def _zip_members(file: IO[bytes], limits: ArchiveLimits) -> Iterator[Entry]:
    archive = zipfile.ZipFile(file)
    members = archive.infolist()
    # Of a learner's zip only the code is ever inflated, however large their .venv may be.
    size = sum(member.file_size for member in members) if limits is DOWNLOAD_LIMITS else 0
    limits.check(size, len(members))
    for member in members:
        name = member.filename.replace("\\", "/")
        if not member.flag_bits & _UTF8_FLAG:  # macOS writes UTF-8 names without saying so
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        yield Entry(name, None if is_link else partial(_open_zipped, archive, member))


def _open_zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.compress_type != zipfile.ZIP_BZIP2:
        return archive.open(member)
    # zipfile would inflate a few kilobytes of bzip2 to gigabytes at once, so take them raw.
    raw = copy.copy(member)
    raw.compress_type, raw.file_size = zipfile.ZIP_STORED, member.compress_size
    del raw.CRC  # bzip2 has a checksum of its own
    return cast(IO[bytes], bz2.open(archive.open(raw)))


class _BoundedHeader(tarfile.TarInfo):
    @classmethod
    def frombuf(cls, buf: bytes | bytearray, encoding: str, errors: str) -> Any:
        header = super().frombuf(buf, encoding, errors)
        if not header.isfile() and header.size > _MAX_TAR_HEADER:  # tarfile reads these whole
            raise Unreadable(_DAMAGED)
        return header


def _tar_members(file: IO[bytes], limits: ArchiveLimits) -> Iterator[Entry]:
    archive = tarfile.TarFile(fileobj=file, tarinfo=_BoundedHeader, encoding="utf-8")
    regular: dict[str, tarfile.TarInfo] = {}
    for count, member in enumerate(archive, 1):
        limits.check(0, count)
        if member.isfile():
            regular[member.name] = member
        # A hard link unpacks as an ordinary file, and can only point within the archive.
        source = regular.get(member.linkname) if member.islnk() else member
        if source and source.isfile():
            yield Entry(member.name, partial(_open_tarred, archive, source))
        else:
            yield Entry(f"{member.name}/" if member.isdir() else member.name, None)


def _open_tarred(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    return cast(IO[bytes], archive.extractfile(member))


def _as_unpacked(members: Iterable[Entry]) -> list[Entry]:
    """Exactly what a walk of the unpacked folder would list, so that the two always agree."""
    entries: dict[str, Entry] = {}
    for member in members:
        if leads_out(member.path):
            entries[member.path] = Entry(member.path, None)
            continue
        parts = [part for part in member.path.split("/") if part not in ("", ".")]
        kept = list(takewhile(lambda part: not is_junk(part), parts))
        path = "/".join(kept)
        if kept and kept == parts and not member.path.endswith("/"):
            entries[path] = member._replace(path=path)
        elif kept:  # a learner who handed in only hidden files is still a learner
            entries[f"{path}/"] = Entry(f"{path}/", None)
    paths = sorted(entries)
    # In sorted order, a folder's contents come straight after it.
    return [
        entries[path]
        for path, following in zip(paths, [*paths[1:], ""], strict=False)
        if not (path.endswith("/") and following.startswith(path))
    ]
