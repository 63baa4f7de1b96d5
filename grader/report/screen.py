"""One exercise's result on one screen, for `grade watch`."""

from grader.model.result import ExerciseResult, Result
from grader.report import text
from grader.report.lines import Line, one_line, paragraph
from grader.report.suspects import suspect_lines


def fitted(result: ExerciseResult, width: int, height: int) -> list[Line]:
    """The whole report if it fits. Otherwise the list of cases goes, and the details shrink."""
    suspects = list(suspect_lines(Result(0, (result,)), width))
    whole = [*text.exercise_lines(result, width, None), *suspects]
    if len(whole) <= height:
        return whole
    passed = sum(case.status == "passed" for case in result.cases)
    score, *remarks = text.score_lines(result, width)
    head = [whole[0], [*score, (f"  {passed} of {len(result.cases)} cases pass", "dim")], *remarks]
    details = text.error_lines(result, width)
    if result.first:
        details = list(text.failure_lines(result.exercise, result.first, width))
    elif not details:
        rows = (row for row in text.case_rows(result) if row.status != "passed")
        details = [[("  ✗ ", "red"), (row.name, ""), (f"  {row.message}", "dim")] for row in rows]
    notes = (*result.file_notes, *result.notes)
    tail = [*text.diagnosis_lines(result, width), *filter(None, suspects)]
    tail += [line for note in notes for line in paragraph(f"Note: {note}", "dim", width)]
    room = height - len(head) - len(tail)
    if len(details) + 2 <= room:
        return [*head, [], *details, [], *tail]
    return clipped([*head, *_shrunk(details, max(room, 4)), *tail], height)


def _shrunk(details: list[Line], room: int) -> list[Line]:
    """A long input gives way first, since what went wrong comes after it."""
    rows = [line for line in details if line]
    call = details.index([]) if [] in details else 0  # a blank line ends it
    if (excess := len(rows) - room) > 0 and call > 3:
        rows[max(2, call - excess - 1) : call] = [[("    ...", "dim")]]
    return clipped(rows, room)


def clipped(lines: list[Line], height: int) -> list[Line]:
    return lines if len(lines) <= height else [*lines[: max(height - 1, 0)], [("    ...", "dim")]]


def cropped(line: Line, width: int) -> Line:
    """So that the terminal does not wrap it."""
    kept: Line = []
    for piece, style in line:
        kept.append((one_line(piece)[:width], style))
        width -= len(kept[-1][0])
    return kept
