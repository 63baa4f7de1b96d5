"""The class as CSV: our own gradebook, and the one that Canvas imports."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from grader.classroom.grades import Gradebook, shown
from grader.classroom.learners import Learner
from grader.report.lines import one_line

# Where a cell could start, whichever separator the spreadsheet assumes, and then a formula.
_FORMULA = re.compile('(^|[,;])(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')
_MAX_NOTES = 2000


def _csv(rows: Iterable[list[str | float]]) -> Iterator[str]:
    for row in rows:
        buffer = io.StringIO()
        cells = [_FORMULA.sub(r"\1'", one_line(c)) if isinstance(c, str) else shown(c) for c in row]
        csv.writer(buffer).writerow(cells)
        yield buffer.getvalue()


def gradebook(book: Gradebook) -> Iterator[str]:
    yield from _csv(
        [["student", "id", *book.columns, "total", "feedback", "notes", "late", "submitted"]]
    )
    yield from _csv(
        [
            row.learner.name,
            row.learner.id,
            *(cells.get(column, "") for column in book.columns),
            total,
            f"learners/{row.learner.slug}.txt",
            " ".join([*changes, *row.timing.notes, " ".join(row.notes)[:_MAX_NOTES]]).strip(),
            "yes" if row.timing.late else "",
            row.timing.submitted,
        ]
        for row, cells, total, changes in book.grades
    )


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
