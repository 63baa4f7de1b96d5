"""The output folder. Each file appears whole or not at all, so any run can be resumed."""

import json
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from grader.fault import Fault

FORMAT = 1
MARKER = "eigengrade-class.json"
SUMMARIES = "gradebook.csv", "canvas.csv", "report.html"
_PARTIAL = ".partial"
_LOCK = ".lock"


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
                not os.path.isdir(self.folder) or set(os.listdir(self.folder)) - {_PARTIAL, _LOCK}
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
                os.makedirs(self.path("learners"), exist_ok=True)
                yield
            finally:
                shutil.rmtree(self.path(_PARTIAL), ignore_errors=True)

    def write(self, name: str, pieces: Iterable[str]) -> None:
        os.replace(self._stage(name, pieces), self.path(name))

    def _stage(self, name: str, pieces: Iterable[str]) -> str:
        partial = self.path(_PARTIAL, os.path.basename(name))
        try:
            with open(partial, "w", encoding="utf-8", newline="") as file:
                file.writelines(pieces)
        except OSError as error:
            raise Fault(
                f"Could not write {self.path(name)}: {error.strerror}. "
                "Put that right, and run the same command to resume."
            ) from None
        return partial

    def finished(self, slug: str, fingerprint: str) -> dict[str, Any] | None:
        """The stored result, if it is for exactly this work, course and grader."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            with open(self.path("learners", f"{slug}.json"), "rb") as file:
                record: dict[str, Any] = json.load(file)
            if record["fingerprint"] == fingerprint and os.path.getsize(
                self.path("learners", f"{slug}.txt")
            ):
                return record
        return None

    def save(self, slug: str, result: str, feedback: str) -> None:
        texts = {f"learners/{slug}.txt": feedback, f"learners/{slug}.json": result}
        # Both are on the disk before anything is removed, so a full disk costs no earlier result.
        staged = {name: self._stage(name, [text]) for name, text in texts.items()}
        # The result goes first and comes back last, since it vouches for the feedback.
        for name in (f"learners/{slug}.json", *(() if self._summaries_removed else SUMMARIES)):
            with suppress(FileNotFoundError):
                os.unlink(self.path(name))
        self._summaries_removed = True
        for name, partial in staged.items():
            os.replace(partial, self.path(name))

    def set_aside_all_but(self, slugs: set[str]) -> None:
        """Those of learners who are no longer in the download must not be sent back by mistake."""
        for name in os.listdir(self.path("learners")):
            slug, suffix = os.path.splitext(name)
            if suffix in (".json", ".txt") and slug not in slugs:
                os.makedirs(self.path("removed"), exist_ok=True)
                os.replace(self.path("learners", name), self.path("removed", name))

    def feedback(self, slug: str) -> str:
        with open(self.path("learners", f"{slug}.txt"), encoding="utf-8") as file:
            return file.read()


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
