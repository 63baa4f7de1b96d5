"""The output folder. Each file appears whole or not at all, so any run can be resumed."""

import json
import os
import secrets
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from grader.classroom.details import Details, load_details
from grader.fault import Fault

FORMAT = 1
MARKER = "eigengrade-class.json"
ADJUSTMENTS = "adjustments.csv"
SUMMARIES = "gradebook.csv", "canvas.csv", "upload.csv", "feedback.zip", "report.html"
_PARTIAL = ".partial"
_LOCK = ".lock"


class Graded(NamedTuple):
    result: str  # as JSON
    details: Details


class Stored(NamedTuple):
    record: dict[str, Any]  # the JSON result
    details: Details


class Store:
    def __init__(self, folder: str, seed: int | None) -> None:
        """Only reads: nothing is made until `writing`, when the run is known to be possible."""
        self.folder = folder
        self._summaries_removed = False
        self._recorded_seed = self._read_marker()
        seeds = seed, self._recorded_seed, secrets.randbelow(10**9)
        self.seed = next(seed for seed in seeds if seed is not None)

    def _read_marker(self) -> int | None:
        if not os.path.exists(marker := self.path(MARKER)):
            if os.path.lexists(self.folder) and (
                not os.path.isdir(self.folder)
                or set(os.listdir(self.folder)) - {_PARTIAL, _LOCK, ADJUSTMENTS}
            ):
                raise Fault(
                    f"{self.folder} was not made by `grade class`. Choose a new or empty folder."
                )
            return None
        try:
            with open(marker, "rb") as file:
                facts = json.load(file)
            version, seed = int(facts["format"]), int(facts["seed"])
        except (ValueError, LookupError, TypeError):
            raise Fault(f"{marker} is damaged. Choose a new folder for --out.") from None
        if version > FORMAT:
            raise Fault(f"{self.folder} was written by a newer eigengrade. Upgrade this one.")
        return seed

    def path(self, *names: str) -> str:
        return os.path.join(self.folder, *names)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the folder against any other run."""
        os.makedirs(self.folder, exist_ok=True)
        with open(self.path(_LOCK), "ab") as lock:
            # The seed differs if another run started and ended while this one prepared.
            if not _take(lock.fileno()) or self._read_marker() != self._recorded_seed:
                raise Fault(
                    f"Another `grade class` is using {self.folder}. "
                    "Wait for it to end, or choose another --out."
                )
            try:
                os.makedirs(self.path(_PARTIAL), exist_ok=True)
                self.write(MARKER, [json.dumps({"format": FORMAT, "seed": self.seed}), "\n"])
                for name in ("learners", "private/learners"):
                    os.makedirs(self.path(name), exist_ok=True)
                yield
            finally:
                shutil.rmtree(self.path(_PARTIAL), ignore_errors=True)

    def read(self, name: str) -> bytes | None:
        try:
            with open(self.path(name), "rb") as file:
                return file.read()
        except FileNotFoundError:
            return None

    def write(self, name: str, pieces: Iterable[str | bytes]) -> None:
        os.replace(self._stage(name, pieces), self.path(name))

    def update(self, name: str, text: str) -> None:
        if self.read(name) != _encoded(text):
            self.write(name, [text])

    def remove(self, name: str) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self.path(name))

    def _stage(self, name: str, pieces: Iterable[str | bytes]) -> str:
        partial = self.path(_PARTIAL, name.replace("/", "-"))
        try:
            with open(partial, "wb") as file:
                file.writelines(map(_encoded, pieces))
        except OSError as error:
            raise Fault(
                f"Could not write {self.path(name)}: {error.strerror}. "
                "Put that right, and run the same command to resume."
            ) from None
        return partial

    def details(self, slug: str) -> Details:
        return load_details(self.read(f"private/learners/{slug}.json") or "")

    def load(self, slug: str) -> Stored:
        return Stored(json.loads(self.read(f"learners/{slug}.json") or ""), self.details(slug))

    def finished(self, slug: str, fingerprint: str) -> Stored | None:
        """The stored result, if it is for exactly this work, course and grader."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            stored = self.load(slug)
            if stored.record["fingerprint"] == fingerprint:
                return stored
        return None

    def save(self, slug: str, graded: Graded) -> None:
        texts = {
            f"private/learners/{slug}.json": graded.details.dumps(),
            f"learners/{slug}.txt": graded.details.feedback,
            f"learners/{slug}.json": graded.result,
        }
        # All are on the disk before anything is removed, so a full disk costs no earlier result.
        staged = {name: self._stage(name, [text]) for name, text in texts.items()}
        for name in () if self._summaries_removed else SUMMARIES:
            self.remove(name)
        self._summaries_removed = True
        # The result goes first and comes back last, since it vouches for the others.
        self.remove(f"learners/{slug}.json")
        for name, partial in staged.items():
            os.replace(partial, self.path(name))

    def amend(self, slug: str, graded: Graded) -> None:
        """Add hints to a saved result. The details go last, since they say that this is done."""
        self.write(f"learners/{slug}.json", [graded.result])
        self.write(f"private/learners/{slug}.json", [graded.details.dumps()])

    def set_aside_all_but(self, slugs: Collection[str]) -> list[str]:
        """Those of learners who are no longer in the download must not be sent back by mistake."""
        dropped: dict[str, None] = {}
        for name in sorted(os.listdir(self.path("learners"))):
            slug, suffix = os.path.splitext(name)
            if suffix in (".json", ".txt") and slug not in slugs:
                os.makedirs(self.path("removed"), exist_ok=True)
                os.replace(self.path("learners", name), self.path("removed", name))
                dropped[slug] = None
        for slug in dropped:
            self.remove(f"private/learners/{slug}.json")
            for exercise in self.code_folders():
                self.remove(f"code/{exercise}/{slug}.py")
        return list(dropped)

    def code_folders(self) -> list[str]:
        return [path.name for path in Path(self.path("code")).glob("*") if path.is_dir()]

    def write_gradebook(self, text: str) -> None:
        for name in ("gradebook.csv", "private/gradebook.csv"):  # the copy shows up any edit
            self.write(name, [text])

    def rescue_edited_gradebook(self) -> str | None:
        """Where it is now kept, if the instructor has changed it since the last run."""
        current, written = self.read("gradebook.csv"), self.read("private/gradebook.csv")
        if current is None or current == written:
            return None
        os.makedirs(self.path("removed"), exist_ok=True)
        paths = (self.path("removed", f"gradebook-{number}.csv") for number in count(1))
        kept = next(path for path in paths if not os.path.exists(path))
        os.replace(self.path("gradebook.csv"), kept)
        return kept


def _encoded(piece: str | bytes) -> bytes:
    return piece if isinstance(piece, bytes) else piece.encode(errors="backslashreplace")


def _take(descriptor: int) -> bool:
    """A lock that the system frees when this process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            os.lockf(descriptor, os.F_TLOCK, 0)
    except (BlockingIOError, PermissionError):
        return False
    return True
