"""A class's results, cut down to what the gradebook and the page need."""

import sys
from collections import Counter
from typing import Any, NamedTuple


class Mark(NamedTuple):
    status: str
    score: float
    bonus: float
    mistake: str | None


class Row(NamedTuple):
    student: str
    id: str
    slug: str
    total: float
    marks: dict[str, Mark]  # by exercise
    notes: tuple[str, ...]


class Tally:
    def __init__(self, max_scores: dict[str, float], with_bonus: set[str]) -> None:
        self.max_scores = max_scores
        self.with_bonus = with_bonus
        self.rows: list[Row] = []
        # For each exercise and case: how many learners whose code ran did not pass it.
        self.failures: dict[str, Counter[str]] = {name: Counter() for name in max_scores}

    def add(self, slug: str, record: dict[str, Any]) -> None:
        """`record` is a learner's JSON result, which a resumed run has as a fresh one does."""
        marks, notes = {}, record["notes"]
        for each in record["exercises"]:
            name, mistake = (
                sys.intern(each["name"]),
                each["mistake"] and sys.intern(each["mistake"]),
            )
            marks[name] = Mark(sys.intern(each["status"]), each["score"], each["bonus"], mistake)
            notes += [note for note in each["notes"] if not note.startswith("Skipped")]
            if each["status"] in ("passed", "failed"):
                failed: dict[str, int] = {}
                for case in each["cases"]:
                    label = (
                        "Any generated case"
                        if case["generated"]
                        else case["name"] + " (hidden)" * case["hidden"]
                    )
                    failed[label] = failed.get(label, 0) | (case["status"] != "passed")
                self.failures[name].update(failed)
        self.rows.append(
            Row(record["student"], record["id"], slug, record["score"], marks, tuple(notes))
        )
