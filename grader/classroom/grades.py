"""Final grades: the computed scores with the instructor's adjustments, to two decimals."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from grader.classroom.adjustments import TOTAL, Adjustment, Adjustments
from grader.classroom.tally import Row
from grader.report.lines import counted, points

ADJUSTMENT = "adjustment"  # the column for changes to the total, so that the columns add up


class Grade(NamedTuple):
    row: Row
    cells: dict[str, float]  # an item that is not marked yet has none
    total: float
    changes: list[str]  # a sentence for each adjustment


class Gradebook(NamedTuple):
    columns: list[str]
    max_scores: dict[str, float]  # of exercises and manually marked items
    grades: list[Grade]

    @property
    def max_total(self) -> float:
        return round(sum(self.max_scores.values()), 2)


def shown(score: float) -> str:
    return f"{round(score, 2) + 0.0:.2f}".rstrip("0").rstrip(".")  # adding 0.0 turns -0 into 0


def final_grades(
    rows: Iterable[Row], max_scores: dict[str, float], adjustments: Adjustments
) -> Gradebook:
    worth = max_scores | adjustments.items
    grades = [_grade(row, adjustments.by_slug.get(row.learner.slug, []), worth) for row in rows]
    extra = (
        [ADJUSTMENT]
        if any(ADJUSTMENT in g.cells and ADJUSTMENT not in worth for g in grades)
        else []
    )
    return Gradebook([*worth, *extra], worth, grades)


def _computed(row: Row) -> dict[str, float]:
    """As the learner's feedback shows them."""
    return {name: float(points(mark.score)) for name, mark in row.marks.items()}


def _grade(row: Row, adjustments: Sequence[Adjustment], worth: dict[str, float]) -> Grade:
    cells, changes = _computed(row), []
    for column in [*worth, TOTAL] if adjustments else []:
        own = [each for each in adjustments if each.column == column]
        before = round(sum(cells.values()), 2) if column == TOTAL else cells.get(column)
        after = before
        for each in sorted(own, key=lambda each: each.score is None):  # a score, then what is added
            said = []
            if each.score is not None:
                was = "" if after is None else f", in place of {shown(after)}"
                out_of = f" of {shown(worth[column])}" if column in worth else ""
                after = round(each.score, 2)
                said.append(f"{shown(after)}{out_of}{was}.")
            if each.add:
                after = round((after or 0) + each.add, 2)
                said.append(
                    f"{'+' if each.add > 0 else ''}{shown(each.add)}, making {shown(after)}."
                )
            title = "Overall" if column == TOTAL else column
            changes.append(" ".join([f"{title}:", *said, each.comment]).strip())
        if column != TOTAL and after is not None:
            cells[column] = after
        elif column == TOTAL and after != before:
            cells[ADJUSTMENT] = round(cells.get(ADJUSTMENT, 0) + (after or 0) - (before or 0), 2)
    return Grade(row, cells, round(sum(cells.values()), 2), changes)


def closing_words(grade: Grade, most: float) -> str:
    """For the end of a learner's feedback, where the gradebook differs from the report above it."""
    if not grade.changes and shown(grade.total) == points(grade.row.total):
        return ""
    lines = ["", "From your instructor" if grade.changes else "With each score to two decimals"]
    lines += [f"  {line}" for change in grade.changes for line in change.splitlines()]
    return "\n".join([*lines, f"Final total {shown(grade.total)} / {shown(most)}", ""])


def unmarked(book: Gradebook, adjustments: Adjustments) -> Iterator[str]:
    for item in adjustments.items:
        if count := sum(item not in grade.cells for grade in book.grades):
            yield f"{item} is not marked for {counted(count, 'learner')}, and counts as 0."


def changed_beneath(
    book: Gradebook, adjustments: Adjustments, history: dict[str, Any]
) -> tuple[list[str], dict[str, Any]]:
    """A warning for each `score` that was given against another computed score than today's.

    It stands until that row is edited. Also returns the history to pass to the next run.
    """
    warnings = []
    updated: dict[str, Any] = {}
    for grade in book.grades:
        learner = grade.row.learner
        now = _computed(grade.row)
        now[TOTAL] = round(sum(now.values()), 2)
        past = history.get(learner.slug, {"computed": {}, "replaced": {}})
        replaced = {}
        for each in adjustments.by_slug.get(learner.slug, []):
            if each.score is not None and each.column in now:
                row = f"{each.column} {each.score} {each.comment}"
                last_seen = past["computed"].get(each.column, now[each.column])
                then = replaced[row] = past["replaced"].get(row, last_seen)
                if then != now[each.column]:
                    warnings.append(
                        f"adjustments.csv:{each.line}: {learner.name}'s computed {each.column} has "
                        f"changed from {shown(then)} to {shown(now[each.column])}, and this row "
                        f"still makes it {shown(each.score)}. Delete the row, or edit its comment."
                    )
        updated[learner.slug] = {"computed": now, "replaced": replaced}
    return warnings, updated
