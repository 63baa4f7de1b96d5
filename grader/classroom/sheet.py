"""A table that was saved from a spreadsheet or downloaded from a platform."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from grader.fault import Fault

MAX_BYTES = 64 * 2**20
MAX_POINTS = 10**6
_MAX_TITLE_ROWS = 20
_NUMBER = re.compile(r"[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,2})?")


class Record(NamedTuple):
    line: int
    cells: list[str]  # without the spaces around them
    text: str  # exactly as it was in the file

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    path: str
    encoding: str
    delimiter: str
    above: list[Record]  # titles, and Excel's `sep=;`
    header: Record
    rows: list[Record]

    def column(self, title: str) -> int | None:
        found = (n for n, cell in enumerate(self.header.cells) if cell.casefold() == title)
        return next(found, None)

    def filled(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file with these cells, given by line, changed and every other character kept."""
        texts = [
            self._with_cell(row, column, values[row.line]) if row.line in values else row.text
            for row in [*self.above, self.header, *self.rows]
        ]
        return "".join(texts).encode(self.encoding)

    def _with_cell(self, row: Record, column: int, value: str) -> str:
        body, mark = row.text.rstrip("\r\n"), self.delimiter
        # Not by the csv module, which would change how the other cells are quoted.
        field = rf'( *(?:"(?:[^"]|"")*")?[^{mark}]*){mark}'
        fields = re.findall(field, body + mark)
        fields += [""] * (column + 1 - len(fields))
        quoted = mark in value or fields[column].startswith('"')
        fields[column] = f'"{value}"' if quoted else value
        return mark.join(fields) + row.text[len(body) :]


def read_sheet(path: str, is_header: Callable[[Record, Record], bool]) -> Sheet | None:
    """`is_header` is shown a row and the next. With no such row there is no sheet."""
    with open(path, "rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Fault(f"{path} is over {MAX_BYTES >> 20} MB.")
    encoding = json.detect_encoding(content)  # by its byte-order mark; Blackboard writes UTF-16
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Fault(f'{path}:{line}: this is not UTF-8 text. Save it as "CSV UTF-8".') from None
    for delimiter in ",;\t":
        top = list(islice(_records(path, text, delimiter, strict=False), _MAX_TITLE_ROWS))
        top = [record for record in top if any(record.cells)]
        for record, following in zip(top, [*top[1:], Record(0, [], "")], strict=False):
            if is_header(record, following):
                records = list(_records(path, text, delimiter, strict=True))
                at = records.index(record)
                return Sheet(
                    path=path,
                    encoding=encoding,
                    delimiter=delimiter,
                    above=records[:at],
                    header=record,
                    rows=records[at + 1 :],
                )
    return None


def _records(path: str, text: str, delimiter: str, strict: bool) -> Iterator[Record]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            raw = "".join(lines[start : reader.line_num])
            if strict and reader.line_num > start + 1 and raw.count('"') % 2:
                raise csv.Error("a quote is never closed")  # it would swallow the rows below
            yield Record(start + 1, [normalize("NFC", cell).strip() for cell in cells], raw)
            start = reader.line_num
    except csv.Error as error:
        if strict:
            raise Fault(f"{path}:{start + 1}: this is not CSV: {error}.") from None


def number_if_any(text: str) -> float | None:
    """For a platform's cell, which may also say `EX` or `Needs Grading`."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def number(text: str, delimiter: str) -> float:
    """With a decimal point or comma. The ValueError says what to write instead."""
    text = text.lstrip("'").replace("\u2212", "-").replace("\u2013", "-")
    if text.startswith("(") and text.endswith(")"):  # the accounting format
        text = f"-{text[1:-1]}"
    if not _NUMBER.fullmatch(text) or abs(value := float(text.replace(",", "."))) > MAX_POINTS:
        raise ValueError("is not a number of points. Write one such as 7.5 or -2")
    thousands = "[.,]" if delimiter == ";" else ","
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}{thousands}\d{{3}}", text):
        raise ValueError("could be thousands or decimals. Write it with at most two decimals")
    return value
