"""The class as CSV: our own gradebook, and the one that Canvas imports."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from grader.classroom.grades import Grade, Gradebook, shown
from grader.classroom.learners import Learner
from grader.report.lines import one_line

# Where a cell could start, whichever separator the spreadsheet assumes, and then a formula.
_FORMULA = re.compile('(^|[,;])(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')
_MAX_NOTES = 2000  # characters


def _csv(rows: Iterable[list[str | float]]) -> Iterator[str]:
    for row in rows:
        buffer = io.StringIO()
        csv.writer(buffer).writerow(map(_cell, row))
        yield buffer.getvalue()


def _cell(value: str | float) -> str:
    return _FORMULA.sub(r"\1'", one_line(value)) if isinstance(value, str) else shown(value)


def gradebook(book: Gradebook) -> Iterator[str]:
    yield from _csv(
        [["student", "id", *book.headings, "total", "feedback", "notes", "late", "submitted"]]
    )
    yield from _csv(_gradebook_row(grade, book.columns) for grade in book.grades)


def _gradebook_row(grade: Grade, columns: list[str]) -> list[str | float]:
    learner, timing = grade.row.learner, grade.row.timing
    on_files = " ".join(grade.row.notes)[:_MAX_NOTES]
    return [
        learner.name,
        learner.id,
        *(grade.cells.get(column, "") for column in columns),
        grade.total,
        f"learners/{learner.slug}.txt",
        " ".join([*grade.changes, *timing.notes, on_files]).strip(),
        "yes" if timing.late else "",
        timing.submitted,
    ]


def has_canvas_id(learner: Learner) -> bool:
    return learner.layout == "canvas" and learner.id.isdecimal() and learner.name != "anon"


def canvas(book: Gradebook, assignment: str) -> Iterator[str]:
    yield from _csv(
        [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment],
            ["Points Possible", "", "", "", "", book.max_total],
        ]
    )
    yield from _csv(
        [grade.row.learner.name, grade.row.learner.id, "", "", "", grade.total]
        for grade in book.grades
        if has_canvas_id(grade.row.learner)
    )
