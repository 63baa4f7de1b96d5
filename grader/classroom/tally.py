"""A class's computed results, cut down to what must stay in memory."""

import sys
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from grader.classroom.lateness import Timing
from grader.classroom.learners import Learner


class Mark(NamedTuple):
    """How one learner did on one exercise, before any adjustment."""

    status: str
    score: float
    bonus: float
    file: str | None
    mistake: str | None  # the diagnosis's label
    wrong_answers: str | None  # a digest that is equal where the answers are


class Row(NamedTuple):
    learner: Learner
    marks: dict[str, Mark]  # by exercise
    total: float
    timing: Timing
    notes: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return all(mark.status == "passed" for mark in self.marks.values())


class Tally:
    def __init__(self, max_scores: dict[str, float], with_bonus: set[str]) -> None:
        self.max_scores = max_scores
        self.with_bonus = with_bonus
        self.rows: dict[str, Row] = {}  # by slug
        # For each exercise and case: how many learners whose code ran did not pass it.
        self.failures: dict[str, Counter[str]] = {name: Counter() for name in max_scores}

    def add(
        self,
        learner: Learner,
        record: dict[str, Any],
        wrong_answers: Mapping[str, str],
        timing: Timing,
    ) -> None:
        """`record` is a learner's JSON result, which a resumed run has as a fresh one does."""
        marks, notes = {}, [*record["notes"], *_file_notes(record["exercises"])]
        for each in record["exercises"]:
            name = sys.intern(each["name"])
            marks[name] = Mark(
                status=sys.intern(each["status"]),
                score=each["score"],
                bonus=each["bonus"],
                file=each["file"],
                mistake=each["mistake"] and sys.intern(each["mistake"]),
                wrong_answers=wrong_answers.get(name),
            )
            if each["status"] in ("passed", "failed"):
                self.failures[name].update(_failed(each["cases"]))
        self.rows[learner.slug] = Row(
            learner=learner, marks=marks, total=record["score"], timing=timing, notes=tuple(notes)
        )


def _file_notes(exercises: list[dict[str, Any]]) -> list[str]:
    """Each once, after its exercises' names unless it holds for them all."""
    names_by_note: dict[str, list[str]] = {}
    for each in exercises:
        for note in each["file_notes"]:
            names_by_note.setdefault(note, []).append(each["name"])
    return [
        note if len(names) == len(exercises) else f"For {', '.join(names)}: {note}"
        for note, names in names_by_note.items()
    ]


def case_label(case: dict[str, Any]) -> str:
    if case["generated"]:
        return "Generated cases"
    return f"{case['name']} (hidden)" if case["hidden"] else str(case["name"])


def _failed(cases: list[dict[str, Any]]) -> dict[str, int]:
    failed: dict[str, int] = {}
    for case in cases:
        label = case_label(case)
        failed[label] = max(failed.get(label, 0), int(case["status"] != "passed"))
    return failed
