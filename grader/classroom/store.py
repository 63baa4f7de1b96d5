"""The output folder. Each file appears whole or not at all, so any run can be resumed."""

import json
import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from grader.fault import Fault

FORMAT = 1
MARKER = "eigengrade-class.json"
SUMMARIES = "gradebook.csv", "canvas.csv", "report.html"
_PARTIAL = ".partial"


class Store:
    def __init__(self, folder: str, seed: int | None) -> None:
        """Only reads: nothing is made until it is entered, when the run is known to be possible."""
        self.folder = folder
        self.summaries_removed = False
        recorded = None
        if os.path.exists(marker := self.path(MARKER)):
            try:
                with open(marker, "rb") as file:
                    facts = json.load(file)
                version, recorded = int(facts["format"]), int(facts["seed"])
            except (ValueError, LookupError, TypeError):
                raise Fault(f"{marker} is damaged. Choose a new folder for --out.") from None
            if version > FORMAT:
                raise Fault(f"{folder} was written by a newer eigengrade. Upgrade this one.")
        elif os.path.lexists(folder) and (
            not os.path.isdir(folder) or set(os.listdir(folder)) - {_PARTIAL}
        ):
            raise Fault(f"{folder} was not made by `grade class`. Choose a new or empty folder.")
        self.seed = next(s for s in (seed, recorded, secrets.randbelow(10**9)) if s is not None)

    def path(self, *names: str) -> str:
        return os.path.join(self.folder, *names)

    def __enter__(self) -> "Store":
        os.makedirs(self.path(_PARTIAL), exist_ok=True)
        self.write(MARKER, [json.dumps({"format": FORMAT, "seed": self.seed}), "\n"])
        os.makedirs(self.path("learners"), exist_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.path(_PARTIAL), ignore_errors=True)

    def write(self, name: str, pieces: Iterable[str]) -> None:
        partial = self.path(_PARTIAL, str(os.getpid()))
        with open(partial, "w", encoding="utf-8", newline="") as file:
            file.writelines(pieces)
        os.replace(partial, self.path(name))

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
        # The result goes first and comes back last, since it vouches for the feedback.
        for name in (f"learners/{slug}.json", *(() if self.summaries_removed else SUMMARIES)):
            with suppress(FileNotFoundError):
                os.unlink(self.path(name))
        self.summaries_removed = True
        self.write(f"learners/{slug}.txt", [feedback])
        self.write(f"learners/{slug}.json", [result])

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
