"""Final grades: the computed scores with the instructor's adjustments, to two decimals."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.classroom.adjustments import OVERALL, RESERVED, Adjustment, Adjustments
from grader.classroom.tally import Row
from grader.report.lines import counted, points

# By slug. "computed" has the last run's scores by column, and "replaced" has, for each `score` row,
# the computed score that the instructor saw on writing it.
ScoreHistory = dict[str, dict[str, dict[str, float]]]


class Grade(NamedTuple):
    row: Row
    # By column, and they add up to the total: OVERALL has what was added to it as a whole.
    cells: dict[str, float]  # an item that is not marked yet has none
    total: float
    changes: list[str]  # a sentence for each adjustment


class Gradebook(NamedTuple):
    columns: list[str]
    max_scores: dict[str, float]  # of exercises and manually marked items
    grades: list[Grade]

    @property
    def max_total(self) -> float:
        return _sum(self.max_scores)

    @property
    def headings(self) -> list[str]:
        """One for each of `columns`, and none the same as one of the gradebook's own."""
        return [
            f"{column} (exercise)" if column.casefold() in RESERVED else column or "adjustment"
            for column in self.columns
        ]


def shown(score: float) -> str:
    return f"{round(score, 2) + 0.0:.2f}".rstrip("0").rstrip(".")  # adding 0.0 turns -0 into 0


def final_grades(
    rows: Iterable[Row], max_scores: dict[str, float], adjustments: Adjustments
) -> Gradebook:
    worth = max_scores | adjustments.items
    grades = [_grade(row, adjustments.by_slug.get(row.learner.slug, []), worth) for row in rows]
    overall = [OVERALL] if any(OVERALL in grade.cells for grade in grades) else []
    return Gradebook(columns=[*worth, *overall], max_scores=worth, grades=grades)


def _sum(scores: dict[str, float]) -> float:
    return round(sum(scores.values()), 2)


def _computed(row: Row) -> dict[str, float]:
    """As the learner's feedback shows them."""
    return {name: float(points(mark.score)) for name, mark in row.marks.items()}


def _grade(row: Row, adjustments: Sequence[Adjustment], worth: dict[str, float]) -> Grade:
    cells, changes = _computed(row), []
    for column, most in worth.items():
        for each in _in_order(adjustments, column):
            score, change = _apply(each, cells.get(column), most)
            changes.append(change)
            if score is not None:
                cells[column] = score
    subtotal = _sum(cells)
    total: float | None = subtotal
    for each in _in_order(adjustments, OVERALL):
        total, change = _apply(each, total, None)
        changes.append(change)
    if total is not None and total != subtotal:
        cells[OVERALL] = round(total - subtotal, 2)
    return Grade(row=row, cells=cells, total=_sum(cells), changes=changes)


def _in_order(adjustments: Sequence[Adjustment], column: str) -> list[Adjustment]:
    """One column's: a score first, and then what is added to it."""
    own = [each for each in adjustments if each.column == column]
    return sorted(own, key=lambda each: each.score is None)


def _apply(
    adjustment: Adjustment, score: float | None, most: float | None
) -> tuple[float | None, str]:
    """The new score, which is None for an item that is still unmarked, and the change in words."""
    words = [f"{adjustment.column or 'Overall'}:"]
    if adjustment.score is not None:
        out_of = "" if most is None else f" of {shown(most)}"
        was = "" if score is None else f", in place of {shown(score)}"
        score = round(adjustment.score, 2)
        words.append(f"{shown(score)}{out_of}{was}.")
    if adjustment.add:
        score = round((score or 0) + adjustment.add, 2)
        sign = "+" if adjustment.add > 0 else ""
        words.append(f"{sign}{shown(adjustment.add)}, making {shown(score)}.")
    return score, " ".join([*words, adjustment.comment]).strip()


def feedback_footer(grade: Grade, most: float) -> str:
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


def stale_overrides(
    book: Gradebook, adjustments: Adjustments, history: ScoreHistory
) -> tuple[list[str], ScoreHistory]:
    """A warning for each `score` that was given against another computed score than today's.

    It stands until that row is edited. Also returns the history to pass to the next run.
    """
    warnings = []
    updated: ScoreHistory = {}
    for grade in book.grades:
        learner = grade.row.learner
        now = _computed(grade.row)
        now[OVERALL] = _sum(now)
        past = history.get(learner.slug, {"computed": {}, "replaced": {}})
        replaced = {}
        for each in adjustments.by_slug.get(learner.slug, []):
            if each.score is not None and each.column in now:
                row = f"{each.column} {each.score} {each.comment}"
                last_seen = past["computed"].get(each.column, now[each.column])
                then = replaced[row] = past["replaced"].get(row, last_seen)
                if then != now[each.column]:
                    warnings.append(
                        f"adjustments.csv:{each.line}: {learner.name}'s computed "
                        f"{each.column or 'total'} has changed from {shown(then)} to "
                        f"{shown(now[each.column])}, and this row still makes it "
                        f"{shown(each.score)}. Delete the row, or edit its comment."
                    )
        updated[learner.slug] = {"computed": now, "replaced": replaced}
    return warnings, updated
