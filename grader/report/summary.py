"""Many exercises at a terminal: what is done takes little room, and what fails comes last."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from grader.model.result import ExerciseResult, Result
from grader.report import text
from grader.report.lines import Line, counted, paragraph, points

MAX_PASSED_ROWS = 14
_FIGURES = 28  # the columns that a row's mark, score and count of cases take
_UNATTEMPTED = {"not_started": "not started", "missing": "with no file"}


class _Row(NamedTuple):
    title: str
    results: list[ExerciseResult]
    detail: str


def summary(
    result: Result,
    groups: Mapping[str, str],
    width: int,
    rerun: Callable[[ExerciseResult], list[str]],
) -> list[Line]:
    """`groups` has the title of each exercise's assignment, or its topic."""
    passed = [each for each in result.exercises if each.status == "passed"]
    failed = [each for each in result.exercises if each.status in ("failed", "error")]
    waiting = [each for each in result.exercises if each.status == "not_started"]
    lines = [*_passed(passed, groups, width), *_unattempted(result, width), []]
    for note in (*_notes_on(passed), *result.notes):
        lines += paragraph(f"Note: {note}", "dim", width, "")
    for each in failed:
        lines += [*text.exercise_lines(each, width, rerun), []]
    if waiting and not failed:
        lines += [*text.first_steps(waiting[0], rerun(waiting[0])), []]
    lines.append(text.total_line(result))
    if len(failed) > 1:
        names = ", ".join(each.exercise.name for each in failed)
        lines += _shortened(f"{len(failed)} failed: {names}", "red", width)
    return lines if lines[0] else lines[1:]


def _passed(passed: list[ExerciseResult], groups: Mapping[str, str], width: int) -> Iterator[Line]:
    rows = _passed_rows(passed, groups)
    column = min(max((len(row.title) for row in rows), default=0), width // 2)
    has_room = all(column + len(row.detail) + _FIGURES <= width for row in rows)
    for title, results, detail in rows:
        earned, most = sum(each.score for each in results), sum(each.max_score for each in results)
        cases = counted(sum(len(each.cases) for each in results), "case")
        score = f"{points(earned)} / {points(most)}"
        line = [("✓ ", "green"), (f"{title:{column}}", "bold"), (f"  {score:>11}", "green")]
        yield [*line, (f"  {cases:>9}", "dim"), (f"  {detail}" if has_room else "", "dim")]


def _passed_rows(passed: list[ExerciseResult], groups: Mapping[str, str]) -> list[_Row]:
    """One for each exercise if that fits, or else for each group, or else one in all."""
    if len(passed) <= MAX_PASSED_ROWS:
        return [_Row(each.exercise.name, [each], each.path) for each in passed]
    by_group: dict[str, list[ExerciseResult]] = {}
    for each in passed:
        by_group.setdefault(groups[each.exercise.name], []).append(each)
    if len(by_group) > MAX_PASSED_ROWS:
        by_group = {"Passed": passed}
    return [_Row(title, each, counted(len(each), "exercise")) for title, each in by_group.items()]


def _unattempted(result: Result, width: int) -> Iterator[Line]:
    for status, words in _UNATTEMPTED.items():
        if names := [each.exercise.name for each in result.exercises if each.status == status]:
            yield from _shortened(f"· {len(names)} {words}: {', '.join(names)}", "dim", width)


def _notes_on(passed: list[ExerciseResult]) -> list[str]:
    notes = [note for each in passed for note in (*each.file_notes, *each.notes)]
    if withheld := sum(each.exercise.withheld for each in passed):
        notes.append(f"{counted(withheld, 'hidden case')} still to come, so your score may differ.")
    return list(dict.fromkeys(notes))


def _shortened(listing: str, style: str, width: int) -> list[Line]:
    if len(listing) > width:
        listing = f"{listing[: width - 3].rpartition(' ')[0]} ..."
    return [[(listing, style)]]
