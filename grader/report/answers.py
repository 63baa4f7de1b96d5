"""Expected beside actual, part by part, with the differing entries marked."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from grader.judge.compare import is_record, rounded
from grader.judge.formatting import describe, digits_to_tell, format_path, format_value
from grader.judge.values import is_large, is_number, leaves, mapped, real, shape
from grader.model.exercise import Rule
from grader.model.result import Difference, Mismatch
from grader.model.values import Array, Path, Value
from grader.report.code import value_lines
from grader.report.lines import Line, labelled

MAX_ROWS = 12
MAX_PARTS = 3
MARK = "*"
_DIGITS = 6  # significant ones, unless it takes more to tell two numbers apart
_LABEL = 10  # the columns that `expected` and `actual` take
_BAR = 30  # the length of the longest
_GAP = 3  # between two matrices


class _Part(NamedTuple):
    path: Path
    expected: Value
    actual: Value
    differences: Sequence[Difference]  # with paths from this part


def has_marks(mismatch: Mismatch) -> bool:
    """Whether `side_by_side` marks entries, as opposed to showing whole values."""
    return any(found.path and found.kind != "shape" for found in mismatch.differences)


def side_by_side(mismatch: Mismatch, rule: Rule, width: int, draw: str | None) -> Iterator[Line]:
    whole = _Part((), mismatch.expected, mismatch.actual, mismatch.differences)
    parts = list(_wrong_parts(whole, rule))
    for position, part in enumerate(parts[:MAX_PARTS]):
        if position:
            yield []
        if part.path:
            yield [(f"result{format_path(part.path)} is wrong:", "bold")]
        yield from _drawn(part, width, draw)
    if others := [format_path(part.path) for part in parts[MAX_PARTS:]]:
        yield [(f"Also wrong: {', '.join(others[:MAX_ROWS])}", "dim")]


def _wrong_parts(part: _Part, rule: Rule) -> Iterator[_Part]:
    found = part.differences
    has_parts = is_record(part.expected, rule) and (rule.parts or not _is_table(part))
    if not (found and all(each.path for each in found) and has_parts):
        yield part._replace(expected=rounded(part.expected, rule))
        return
    for key in dict.fromkeys(each.path[0] for each in found):
        inner = [each._replace(path=each.path[1:]) for each in found if each.path[0] == key]
        within = _Part((*part.path, key), part.expected[key], part.actual[key], inner)
        yield from _wrong_parts(within, rule.of_part(key))


def _drawn(part: _Part, width: int, draw: str | None) -> list[Line]:
    """In the layout that suits it: whole values, tables, matrices, or a list of entries."""
    expected, actual, found = part.expected, part.actual, part.differences
    if not found or any(each.kind == "shape" or not each.path for each in found):
        return _whole_values(part, width)
    shown = [
        each for each in found[:MAX_ROWS] if is_number(each.expected) and is_number(each.actual)
    ]
    digits = max((digits_to_tell(_at(expected, d.path), d.actual) for d in shown), default=_DIGITS)
    if _is_table(part):
        return _tables(part, digits, width)
    dimensions = shape(expected) or ()
    if len(dimensions) > 1 and len(found[0].path) == len(dimensions):
        return _matrices(part, dimensions, digits, width)
    lines = _listing(part, digits)
    if draw == "bars" and len(dimensions) == 1 and len(expected) <= MAX_ROWS:
        lines += [[], *_bars(expected, actual)]
    return lines


def _whole_values(part: _Part, width: int) -> list[Line]:
    are_numbers = is_number(part.expected) and is_number(part.actual)
    digits = digits_to_tell(part.expected, part.actual) if are_numbers else _DIGITS
    # With no differences, a custom check has judged, and other answers may be right too.
    label = "expected" if part.differences else "possible"
    return [
        *_whole(label, part.expected, digits, width, "green"),
        *_whole("actual", part.actual, digits, width, "red"),
    ]


def _at(value: Value, path: Path) -> Value:
    for key in path:
        value = value[key]
    return value.item() if hasattr(value, "item") and not is_large(value) else value


def _fits_row_by_row(value: Value, width: int) -> bool:
    is_small_matrix = len(shape(value) or ()) == 2 and 1 < len(value) <= 6 and len(value[0]) > 1
    return is_small_matrix and all(len(value_lines(row, width)) == 1 for row in value)


def _whole(label: str, value: Value, digits: int, width: int, style: str) -> list[Line]:
    short = mapped(lambda x: float(format_value(x, digits)) if type(x) is float else x, value)
    if is_large(value) or type(value) is Array:
        rows = [f"an array of {describe(value)}"]
    elif _fits_row_by_row(short, room := width - _LABEL - len("[]")):
        rows = [f" {value_lines(row, room)[0]}," for row in short]  # a row on each line
        rows = [f"[{rows[0][1:]}", *rows[1:-1], f"{rows[-1][:-1]}]"]
    elif len(rows := value_lines(short, width - _LABEL)) > 5:
        rows = [*rows[:4], f"    ... ({describe(value)})"]
    return labelled(f"{label:{_LABEL}}", rows, style)


def _matrices(part: _Part, dimensions: tuple[int, ...], digits: int, width: int) -> list[Line]:
    """Of a large matrix, the corner around its first difference. Of more axes, that one slice."""
    *outer, row, column = part.differences[0].path
    wrong = {each.path for each in part.differences}
    rows = _rows_around(row, dimensions[-2])

    def texts(value: Value, columns: range) -> list[list[str]]:
        return [[format_value(_at(value, (*outer, i, j)), digits) for j in columns] for i in rows]

    nearby = _window(column, dimensions[-1], MAX_ROWS)
    sides = texts(part.expected, nearby) + texts(part.actual, nearby)
    cell = max(len(text) for line in sides for text in line) + 2
    columns = _window(column, dimensions[-1], max(1, min(MAX_ROWS, width // cell)))
    left: list[Line] = [
        [("".join(f"{text:>{cell - 2}}  " for text in line), "green")]
        for line in texts(part.expected, columns)
    ]
    right: list[Line] = [
        [_cell(text, cell, (*outer, i, j) in wrong) for j, text in zip(columns, line, strict=True)]
        for i, line in zip(rows, texts(part.actual, columns), strict=True)
    ]
    lines = _beside_or_below(left, right, max(cell * len(columns), _LABEL) + _GAP, width)
    if outer or (len(rows), len(columns)) != dimensions:
        where = ", ".join([*map(str, outer), *(f"{r.start}:{r.stop}" for r in (rows, columns))])
        lines.insert(0, [(f"[{where}] of shape {dimensions}", "dim")])
    return lines


def _is_table(part: _Part) -> bool:
    """Whether it is columns with the same row labels, as a frame is, and only cells differ."""
    if type(part.expected) is not dict or len(part.expected) < 2:
        return False
    first, *others = columns = part.expected.values()
    return (
        all(len(each.path) == 2 and each.kind != "shape" for each in part.differences)
        and all(type(column) is dict for column in columns)
        and all(column.keys() == first.keys() for column in others)
        and all(shape(cell) == () for each in columns for cell in each.values())
    )


def _tables(part: _Part, digits: int, width: int) -> list[Line]:
    """Of a large table, the rows and columns around its first difference."""
    column, row = part.differences[0].path
    wrong = {each.path for each in part.differences}
    all_columns, all_rows = list(part.expected), list(part.expected[column])
    rows = [all_rows[i] for i in _rows_around(all_rows.index(row), len(all_rows))]
    labels = [format_value(label) for label in rows]
    margin = max(map(len, labels)) + 2

    def text(value: Value, path: Path) -> str:
        return format_value(_at(value, path), digits)

    def width_of(key: Value) -> int:
        cells = (text(side, (key, i)) for side in (part.expected, part.actual) for i in rows)
        return max(map(len, [format_value(key), *cells])) + 2

    for count in range(MAX_ROWS, 0, -1):
        shown = _window(all_columns.index(column), len(all_columns), count)
        widths = {all_columns[j]: width_of(all_columns[j]) for j in shown}
        if margin + sum(widths.values()) <= width:
            break
    head = "".join(f"{format_value(key):>{size - 2}}  " for key, size in widths.items())
    left: list[Line] = [[(" " * margin + head, "dim")]]
    right = list(left)
    for i, label in zip(rows, labels, strict=True):
        cells = "".join(f"{text(part.expected, (j, i)):>{n - 2}}  " for j, n in widths.items())
        left.append([(f"{label:{margin}}{cells}", "green")])
        marked = (_cell(text(part.actual, (j, i)), n, (j, i) in wrong) for j, n in widths.items())
        right.append([(f"{label:{margin}}", "dim"), *marked])
    lines = _beside_or_below(left, right, max(margin + len(head), _LABEL) + _GAP, width)
    if (len(rows), len(widths)) != (len(all_rows), len(all_columns)):
        lines.insert(0, [(f"part of {len(all_rows)} rows and {len(all_columns)} columns", "dim")])
    return lines


def _rows_around(row: int, length: int) -> range:
    """All of them if they fit. Otherwise a few are as telling as many."""
    return range(length) if length <= MAX_ROWS else _window(row, length, MAX_ROWS // 2)


def _window(centre: int, length: int, most: int) -> range:
    start = max(0, min(centre - most // 2, length - most))
    return range(start, min(length, start + most))


def _cell(text: str, width: int, is_wrong: bool) -> tuple[str, str]:
    mark, style = (MARK, "bold red") if is_wrong else (" ", "")
    return f"{text:>{width - 2}}{mark} ", style


def _beside_or_below(left: list[Line], right: list[Line], half: int, width: int) -> list[Line]:
    if 2 * half - _GAP > width:
        return [[("expected", "dim")], *left, [("actual", "dim")], *right]
    rows = (
        [(f"{text:{half}}", style), *rest]
        for [(text, style)], rest in zip(left, right, strict=True)
    )
    return [[(f"{'expected':{half}}actual", "dim")], *rows]


def _listing(part: _Part, digits: int) -> list[Line]:
    wrong = [each.path for each in part.differences]
    paths = [path for path, _ in islice(leaves(part.expected), MAX_ROWS + 1)]
    if is_abridged := len(paths) > MAX_ROWS or not set(wrong) <= set(paths):
        paths = wrong[:MAX_ROWS]
    rows = [("entry", "expected", "actual")]
    for path in paths:
        expected, actual = (
            format_value(_at(v, path), digits) for v in (part.expected, part.actual)
        )
        rows.append((format_path(path), expected, actual))
    first, second = (max(len(row[column]) for row in rows) + 3 for column in (0, 1))
    lines: list[Line] = [[(f"{rows[0][0]:{first}}{rows[0][1]:{second}}{rows[0][2]}", "dim")]]
    for path, (entry, expected, actual) in zip(paths, rows[1:], strict=True):
        given = (actual + MARK, "bold red") if path in wrong else (actual, "")
        lines.append([(f"{entry:{first}}", "dim"), (f"{expected:{second}}", "green"), given])
    if is_abridged:
        some = f"the first {MAX_ROWS} of " if len(wrong) > MAX_ROWS else ""
        lines.append([(f"(only {some}the entries that differ)", "dim")])
    return lines


def _bars(expected: list[Value], actual: list[Value]) -> list[Line]:
    # An infinity or a NaN gets no bar.
    sizes = [[x if abs(x) < 1e300 else 0 for x in map(real, side)] for side in (expected, actual)]
    scale = _BAR / (max(abs(x) for side in sizes for x in side) or 1)
    lines: list[Line] = []
    for i, (wanted, given) in enumerate(zip(*sizes, strict=True)):
        lines.append([(f"{f'[{i}]':5}{'expected':10}", "dim"), (_bar(wanted * scale), "green")])
        lines.append([(f"{'':5}{'actual':10}", "dim"), (_bar(given * scale), "red")])
    return lines


def _bar(length: float) -> str:
    blocks = "█" * round(min(_BAR, abs(length)))
    return f"{blocks} negative" if blocks and length < 0 else blocks or "·"
