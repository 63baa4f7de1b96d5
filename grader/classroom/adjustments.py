"""adjustments.csv: the instructor's regrades, penalties, manual marks and comments."""

import os
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from grader.classroom.learners import Cohort
from grader.classroom.matching import Directory
from grader.classroom.sheet import Record, Sheet, number, read_sheet
from grader.fault import Fault

COLUMNS = "id", "student", "exercise", "score", "add", "max", "comment"
# What a row with no exercise adjusts. It is no word, which an exercise might be called.
OVERALL = ""
# The gradebook's own headings.
RESERVED = "student", "id", "adjustment", "total", "feedback", "notes", "late", "submitted"
_MAX_ERRORS = 20
_EMPTY_SHEET_BYTES = len("\ufeff\r\n".encode())  # as a spreadsheet saves one


class Adjustment(NamedTuple):
    line: int
    column: str  # an exercise, a manually marked item, or OVERALL
    score: float | None
    add: float
    comment: str


class Adjustments(NamedTuple):
    items: dict[str, float]  # the manually marked ones, and what each is worth
    by_slug: dict[str, list[Adjustment]]
    warnings: list[str]


class _Row(NamedTuple):
    line: int
    id: str
    student: str
    exercise: str
    score: float | None
    add: float | None
    max: float | None
    comment: str


def read_adjustments(
    path: str, cohort: Cohort, course: Collection[str], graded: Mapping[str, float]
) -> Adjustments:
    """All of the file, or a Fault that lists each bad line.

    `graded` is this run's exercises, each with the most that it can earn, bonus included.
    """
    if not os.path.exists(path) or os.path.getsize(path) <= _EMPTY_SHEET_BYTES:
        return Adjustments(items={}, by_slug={}, warnings=[])
    sheet = read_sheet(path, _is_header)
    if sheet is None:
        raise Fault(f"{path}:1: the header is missing. Start with: {','.join(COLUMNS)}")
    reader = _Reader(sheet, cohort, course, graded)
    errors: dict[int, str] = {}
    rows = []
    for record in sheet.rows:
        try:
            rows.append(reader.parse(record))
        except ValueError as error:
            errors[record.line] = str(error)
    for row in sorted(rows, key=lambda row: bool(row.id or row.student)):  # declarations first
        try:
            reader.take(row)
        except ValueError as error:
            errors[row.line] = str(error)
    if errors:
        lines = [f"{path}:{line}: {errors[line]}." for line in sorted(errors)[:_MAX_ERRORS]]
        raise Fault("\n".join([*lines, "Nothing was changed."]))
    return reader.found


def _is_header(record: Record, _: Record) -> bool:
    titles = {cell.casefold() for cell in record.cells}
    return len(titles.intersection(COLUMNS)) >= 2


class _Reader:
    """Its methods raise a ValueError that says what is wrong with the row."""

    def __init__(
        self,
        sheet: Sheet,
        cohort: Cohort,
        course: Collection[str],
        graded: Mapping[str, float],
    ) -> None:
        self.sheet, self.course, self.graded = sheet, course, graded
        self.found = Adjustments(items={}, by_slug={}, warnings=_check_header(sheet))
        self.columns = {title: sheet.column(title) for title in COLUMNS}
        self.names = {name.casefold(): name for name in course}  # and the declared items
        self.score_lines: dict[tuple[str, str], int] = {}  # by slug and column
        self.learners, self.enrolment = Directory[str](), cohort.enrolment
        self.name_of = {each.slug: each.name for each in cohort.learners}
        for each in cohort.learners:
            ids = each.id or each.name, each.alias, each.slug
            self.learners.add(each.slug, ids=ids, names=[each.name])

    def parse(self, record: Record) -> _Row:
        titles = self.sheet.header
        if any(cell and not titles.cell(n) for n, cell in enumerate(record.cells)):
            raise ValueError("a cell has no heading. Put quotes around text that holds a comma")
        text = {title: record.cell(column) for title, column in self.columns.items()}
        points: dict[str, float | None] = {}
        for title in ("score", "add", "max"):
            try:
                points[title] = number(text[title], self.sheet.delimiter) if text[title] else None
            except ValueError as error:
                raise ValueError(f"{title} {text[title]!r} {error}") from None
        return _Row(
            line=record.line,
            id=text["id"],
            student=text["student"],
            exercise=text["exercise"],
            score=points["score"],
            add=points["add"],
            max=points["max"],
            comment=text["comment"],
        )

    def take(self, row: _Row) -> None:
        if row.id or row.student:
            self._adjust(row)
        elif row.max is not None and row.score is None and row.add is None:
            self._declare(row.exercise, row.max)
        elif row.exercise or row.comment or row.score is not None or row.add is not None:
            raise ValueError("it names no learner. Give an id or a student")

    def _declare(self, item: str, most: float) -> None:
        if not item or most < 0:
            raise ValueError("a manually marked item needs a name, and a max of 0 or more")
        if item.casefold() in (*self.names, *RESERVED):
            raise ValueError(f"{item} is already a column. Give the item another name")
        self.names[item.casefold()] = item
        self.found.items[item] = round(most, 2)

    def _adjust(self, row: _Row) -> None:
        slug, column = self._learner(row), self._column(row.exercise)
        if row.max is not None and row.max != self.found.items.get(column):
            raise ValueError("max belongs on a row with no learner, which declares an item")
        if row.score is not None:
            first = self.score_lines.setdefault((slug, column), row.line)
            if first != row.line:
                title = column or "total"
                raise ValueError(f"line {first} already gives this learner a score for {title}")
            self._check_score(row.score, column)
        if column in self.course and column not in self.graded:
            self._warn(row, f"not applied, since {column} is not graded in this run")
        elif row.score is not None or row.add or row.comment:
            adjustment = Adjustment(
                line=row.line, column=column, score=row.score, add=row.add or 0, comment=row.comment
            )
            self.found.by_slug.setdefault(slug, []).append(adjustment)

    def _check_score(self, score: float, column: str) -> None:
        limits = {**self.graded, **self.found.items}
        most = round(sum(limits.values()) if column == OVERALL else limits.get(column, score), 2)
        if round(score, 2) > most:
            raise ValueError(
                f"score {score:g} is more than {column or 'total'} can earn, which is {most:g}. "
                "Give extra credit under add"
            )

    def _warn(self, row: _Row, text: str) -> None:
        self.found.warnings.append(f"{self.sheet.path}:{row.line}: {text}.")

    def _learner(self, row: _Row) -> str:
        """The slug of the one learner whom both the id and the name, if given, fit."""
        named = self.learners.named(row.student) if row.student else []
        if row.id:
            who, matches = f"the id {row.id!r}", self.learners.with_id(row.id)
        else:
            who, matches = repr(row.student), named or self.learners.with_id(row.student)
        if not matches:
            raise ValueError(f"{who} matches no learner in the download")
        if named and not set(named) & set(matches):
            raise ValueError(f"{who} and {row.student!r} are different learners")
        matches = [slug for slug in matches if slug in named] or matches
        if len(matches) > 1:
            raise ValueError(
                f"{who} matches {len(matches)} learners. Give as the id: {' or '.join(matches[:5])}"
            )
        by_name_alone = named and not row.id
        if by_name_alone and self.enrolment.may_mean_another(row.student, self.name_of[matches[0]]):
            raise ValueError(f"{who} fits several names in the roster. Give the learner's id")
        return matches[0]

    def _column(self, text: str) -> str:
        if text in self.course:
            return text
        if name := self.names.get(text.casefold()):
            return name
        if text.casefold() in ("", "total"):
            return OVERALL
        close = get_close_matches(text, ["total", *self.names.values()], 1)
        advice = "To mark it yourself, declare it in a row with a max and no learner"
        guess = f" Did you mean {close[0]}?" if close else ""
        raise ValueError(f"there is no exercise {text!r}.{guess} {advice}")


def _check_header(sheet: Sheet) -> list[str]:
    place = f"{sheet.path}:{sheet.header.line}"
    titles = [cell.casefold() for cell in sheet.header.cells if cell]
    for title in COLUMNS:
        if titles.count(title) > 1:
            raise Fault(f"{place}: there are two columns called {title}.")
    unused = [title for title in COLUMNS if title not in titles]
    unknown = [title for title in titles if title not in COLUMNS]
    for title in unknown[:100]:
        if close := get_close_matches(title, unused, 1, 0.7):
            raise Fault(f"{place}: there is no column {title!r}. Did you mean {close[0]}?")
    if not {"score", "add", "comment", "max"}.intersection(titles):
        raise Fault(f"{place}: it needs a column called score, add or comment.")
    return [f"{place}: these columns were not read: {', '.join(unknown)}."] if unknown else []
