"""Blackboard: `ASSIGNMENT_USERNAME_attempt_TIME_FILE`, with a receipt `..._attempt_TIME.txt`."""

import os
import re
from contextlib import suppress
from datetime import datetime

from grader.classroom.entry import Entry
from grader.classroom.layouts.split import Owner, Split, match_at_any_depth

_PATH = re.compile(
    r"(?s)(?P<head>[^/]+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
# Its first line is "Name: Rosa Hale (rhale)", in the instructor's language.
_RECEIPT = re.compile(r"[^:\n]*: *(?P<name>.*) \((?P<username>[^()\n]+)\)\s*(?:\n|$)")


def split(entries: list[Entry]) -> Split:
    found = Split("blackboard")
    attempts = []
    for entry in entries:
        if "_attempt_" in entry.path and (match := match_at_any_depth(_PATH, entry.path)):
            attempts.append((entry, match))
        else:
            found.strays.append(entry)
    owners = _owners(attempts)
    for entry, match in attempts:
        found.add(owners[match["head"]])
        if match["file"]:
            file = entry._replace(path=match["file"], upload=int(match["time"].replace("-", "")))
            with suppress(ValueError):
                file = file._replace(submitted=datetime(*map(int, match["time"].split("-"))))  # type: ignore[arg-type]
            found.add(owners[match["head"]], file)
    return found


def _owners(attempts: list[tuple[Entry, re.Match[str]]]) -> dict[str, Owner]:
    """By `ASSIGNMENT_USERNAME`. Both may hold underscores, so only a receipt is sure of the cut."""
    owners = {}
    for entry, match in attempts:
        if not match["file"] and entry.open:
            receipt = _RECEIPT.match(entry.read(1000).decode("utf-8-sig", errors="replace"))
            if receipt and match["head"].endswith(f"_{receipt['username']}"):
                owners[match["head"]] = Owner(receipt["name"], receipt["username"])
    heads = sorted({match["head"] for _, match in attempts})
    titles = {head.removesuffix(owner.id) for head, owner in owners.items()}
    shared = os.path.commonprefix(heads)  # noqa: RUF071
    titles = titles or {shared[: shared.rfind("_") + 1]}
    for head in heads:
        title = max((title for title in titles if head.startswith(title)), key=len, default="")
        username = head.removeprefix(title) if title else head.rpartition("_")[2]
        owners.setdefault(head, Owner(username, username))
    return owners
