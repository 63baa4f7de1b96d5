"""The class as CSV: our own gradebook, and the one that Canvas imports."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator

from grader.judge.result import tidy
from grader.report.lines import one_line
from grader.report.tally import Tally

# Where a cell could start, whichever separator the spreadsheet assumes, and then a formula.
_FORMULA = re.compile('(^|[,;])(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')


def _csv(rows: Iterable[list[str | float]]) -> Iterator[str]:
    for row in rows:
        buffer = io.StringIO()
        cells = [_FORMULA.sub(r"\1'", one_line(c)) if isinstance(c, str) else c for c in row]
        csv.writer(buffer).writerow(cells)
        yield buffer.getvalue()


def gradebook(tally: Tally) -> Iterator[str]:
    names = list(tally.max_scores)
    yield from _csv([["student", "id", *names, "total", "feedback", "notes"]])
    yield from _csv(
        [
            row.student,
            row.id,
            *(row.marks[name].score for name in names),
            row.total,
            f"learners/{row.slug}.txt",
            " ".join(row.notes)[:2000],
        ]
        for row in tally.rows
    )


def canvas(tally: Tally, ids: Collection[str], assignment: str) -> Iterator[str]:
    yield from _csv(
        [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment],
            ["Points Possible", "", "", "", "", tidy(sum(tally.max_scores.values()))],
        ]
    )
    yield from _csv(
        [row.student, row.id, "", "", "", row.total] for row in tally.rows if row.id in ids
    )
