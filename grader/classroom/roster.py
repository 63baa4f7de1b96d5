"""The sheet that the instructor downloaded from Canvas, Moodle, Blackboard or Brightspace."""

import re
from collections.abc import Callable
from typing import NamedTuple

from grader.classroom.sheet import Record, Sheet, number_if_any, read_sheet
from grader.fault import Fault

# "Participant 12", in the instructor's language.
_PARTICIPANT = re.compile(r"(?P<word>\D+?)\s*(?P<id>\d+)")


class Person(NamedTuple):
    record: Record
    name: str
    platform_id: str  # the one that this platform's download has, if the sheet has it too
    school_ids: tuple[str, ...]  # student numbers, logins and email addresses


class Column(NamedTuple):
    position: int
    title: str  # without the platform's id and points
    max_text: str

    @property
    def max_score(self) -> float | None:
        return number_if_any(self.max_text) or None


class Roster(NamedTuple):
    platform: str
    sheet: Sheet
    people: list[Person]
    column: Column


_Contents = tuple[list[Person], list[Column]]


def read_roster(path: str, wanted: str | None) -> Roster:
    sheet = read_sheet(path, lambda record, following: bool(_platform(record, following)))
    if sheet is None:
        raise Fault(
            f"{path} is not a Canvas, Blackboard or Brightspace gradebook, or a Moodle grading "
            "worksheet. Give the CSV file as it was downloaded."
        )
    rows = [row for row in sheet.rows if any(row.cells)]
    platform = _platform(sheet.header, rows[0] if rows else sheet.header)
    people, columns = _READERS[platform](sheet, rows)
    return Roster(
        platform=platform, sheet=sheet, people=people, column=_choose(sheet, columns, wanted)
    )


def _platform(header: Record, first: Record) -> str:
    titles = {cell.casefold() for cell in header.cells}
    if {"student", "id", "section"} <= titles:
        return "canvas"
    if "end-of-line indicator" in titles:
        return "brightspace"
    if "username" in titles:
        return "blackboard"
    # Moodle translates its headings, so it is known by its rows.
    is_full = sum(map(bool, header.cells)) >= 5 and not _PARTICIPANT.fullmatch(header.cell(0))
    if is_full and _PARTICIPANT.fullmatch(first.cell(0)):
        return "moodle"
    return ""


def _cells(sheet: Sheet, *titles: str) -> Callable[[Record], tuple[str, ...]]:
    columns = [sheet.column(title) for title in titles]
    return lambda row: tuple(row.cell(column) for column in columns)


def _canvas(sheet: Sheet, rows: list[Record]) -> _Contents:
    name, id_ = sheet.column("student"), sheet.column("id")
    school_ids = _cells(sheet, "sis user id", "sis login id", "integration id")
    possible = next((row for row in rows if "points possible" in row.cell(name).casefold()), None)
    people = [
        Person(row, name=row.cell(name), platform_id=row.cell(id_), school_ids=school_ids(row))
        for row in rows
        if row.cell(id_) and row.cell(name) != "Student, Test"
    ]
    columns = [
        Column(index, match[1], possible.cell(index) if possible else "")
        for index, title in enumerate(sheet.header.cells)
        if (match := re.fullmatch(r"(?s)(.*) \(\d+\)", title))
    ]
    return people, columns


def _blackboard(sheet: Sheet, rows: list[Record]) -> _Contents:
    names, ids = _cells(sheet, "first name", "last name"), _cells(sheet, "username", "student id")
    people = [
        Person(row, name=" ".join(names(row)), platform_id=ids(row)[0], school_ids=ids(row))
        for row in rows
    ]
    columns = []
    for index, title in enumerate(sheet.header.cells):
        match = re.fullmatch(r"(?s)(.*?) ?(?:\[Total Pts: (\S+?)(?: [^][]*)?\])? ?\|\d+", title)
        # A total, "up to" so many points, is Blackboard's to compute.
        if match and match[2] != "up":
            columns.append(Column(index, match[1], match[2] or ""))
    return people, columns


def _brightspace(sheet: Sheet, rows: list[Record]) -> _Contents:
    names = _cells(sheet, "first name", "last name")
    ids = _cells(sheet, "orgdefinedid", "username", "email")
    people = [
        Person(row, name=" ".join(names(row)).strip(), platform_id="", school_ids=ids(row))
        for row in rows
    ]
    heading = r"(?s)(.*) Points Grade(?: <\w+ MaxPoints:([\d.,]+).*| <.*)?"
    columns = [
        Column(index, match[1], match[2] or "")
        for index, title in enumerate(sheet.header.cells)
        if (match := re.fullmatch(heading, title))
    ]
    return people, columns


def _moodle(sheet: Sheet, rows: list[Record]) -> _Contents:
    participants = [(row, found) for row in rows if (found := _PARTICIPANT.fullmatch(row.cell(0)))]
    # In any language the maximum is one number all the way down, and the grade is just before it.
    constant = [
        index
        for index in range(2, len(sheet.header.cells))
        if len(values := {row.cell(index) for row, _ in participants}) == 1
        and number_if_any(min(values))
    ]
    most = sheet.column("maximum grade") or max(constant, default=None)
    if most is None:
        return [], []
    grade = sheet.column("grade") or most - 1
    name = sheet.column("full name") or 1
    people = [
        Person(
            row,
            name=row.cell(name),
            platform_id=found["id"],
            school_ids=_emails_and_numbers(row.cells[2:grade]),
        )
        for row, found in participants
    ]
    return people, [Column(grade, sheet.header.cell(grade), participants[0][0].cell(most))]


def _emails_and_numbers(cells: list[str]) -> tuple[str, ...]:
    return tuple(cell for cell in cells if re.fullmatch(r"\S+@\S+|[A-Za-z]*\d{3,}", cell))


def participant_word(person: Person) -> str:
    """What Moodle calls a learner under blind marking."""
    return person.record.cell(0).removesuffix(person.platform_id).strip()


_READERS: dict[str, Callable[[Sheet, list[Record]], _Contents]] = {
    "canvas": _canvas,
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
}


def _choose(sheet: Sheet, columns: list[Column], wanted: str | None) -> Column:
    if not columns:
        raise Fault(
            f"{sheet.path} has no column for points. "
            "Create the assignment on the platform, and download the sheet again."
        )
    headings = {column: sheet.header.cell(column.position) for column in columns}
    text = (wanted or "").casefold()
    exact = [c for c in columns if text in (c.title.casefold(), headings[c].casefold())]
    matches = exact or [column for column in columns if text in headings[column].casefold()]
    if len(matches) == 1:
        return matches[0]
    problem = f"{len(matches)} columns that could" if matches else f"no column {wanted!r} to"
    listed = [f"  {headings[column]}" for column in matches or columns]
    raise Fault(
        "\n".join([f"{sheet.path} has {problem} take the grades. Name one with --column:", *listed])
    )
