"""Many exercises at a terminal: what is done takes little room, and what fails comes last."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from grader.model.result import ExerciseResult, Result
from grader.report import text
from grader.report.lines import Line, counted, paragraph, points

MAX_PASSED_ROWS = 14
_FIGURES = 28  # the columns that a row's mark, score and count of cases take
_UNBEGUN = {"not_started": "not started", "missing": "with no file"}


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
    lines = [*_passed(passed, groups, width), *_unbegun(result, width), []]
    for note in (*_notes_on(passed), *result.notes):
        lines += paragraph(f"Note: {note}", "dim", width, "")
    for each in failed:
        lines += [*text.exercise_lines(each, width, rerun), []]
    if waiting and not failed:
        lines += [*text.first_steps(waiting[0], rerun(waiting[0])), []]
    lines.append(text.total_line(result))
    if len(failed) > 1:
        names = ", ".join(each.exercise.name for each in failed)
        lines += _clipped(f"{len(failed)} failed: {names}", "red", width)
    return lines if lines[0] else lines[1:]


def _passed(passed: list[ExerciseResult], groups: Mapping[str, str], width: int) -> Iterator[Line]:
    rows: list[tuple[str, Sequence[ExerciseResult], str]] = []
    if len(passed) <= MAX_PASSED_ROWS:
        rows = [(each.exercise.name, [each], each.path) for each in passed]
    else:
        by_group: dict[str, list[ExerciseResult]] = {}
        for each in passed:
            by_group.setdefault(groups[each.exercise.name], []).append(each)
        if len(by_group) > MAX_PASSED_ROWS:
            by_group = {"Passed": passed}
        rows = [(title, each, counted(len(each), "exercise")) for title, each in by_group.items()]
    column = min(max((len(title) for title, _, _ in rows), default=0), width // 2)
    has_room = all(column + len(detail) + _FIGURES <= width for _, _, detail in rows)
    for title, results, detail in rows:
        earned, most = (sum(getattr(r, key) for r in results) for key in ("score", "max_score"))
        cases = counted(sum(len(each.cases) for each in results), "case")
        score = f"{points(earned)} / {points(most)}"
        line = [("✓ ", "green"), (f"{title:{column}}", "bold"), (f"  {score:>11}", "green")]
        yield [*line, (f"  {cases:>9}", "dim"), (f"  {detail}" if has_room else "", "dim")]


def _unbegun(result: Result, width: int) -> Iterator[Line]:
    for status, words in _UNBEGUN.items():
        if names := [each.exercise.name for each in result.exercises if each.status == status]:
            yield from _clipped(f"· {len(names)} {words}: {', '.join(names)}", "dim", width)


def _notes_on(passed: list[ExerciseResult]) -> list[str]:
    notes = [note for each in passed for note in (*each.file_notes, *each.notes)]
    if withheld := sum(each.exercise.withheld for each in passed):
        notes.append(f"{counted(withheld, 'hidden case')} still to come, so your score may differ.")
    return list(dict.fromkeys(notes))


def _clipped(listing: str, style: str, width: int) -> list[Line]:
    if len(listing) > width:
        listing = f"{listing[: width - 3].rpartition(' ')[0]} ..."
    return [[(listing, style)]]
