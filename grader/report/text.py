"""The report that a learner reads."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from grader.model.exercise import Case, Exercise, Rule
from grader.model.outcome import Outcome
from grader.model.result import CaseResult, CaseStatus, ExerciseResult, Failure, Mismatch, Result
from grader.report.answers import MARK, has_marks, side_by_side
from grader.report.code import case_lines
from grader.report.lines import Line, counted, paragraph, plain, points
from grader.report.rules import describe_rule
from grader.report.shell import case_option, command_line
from grader.report.suspects import suspect_lines

MAX_PRINTED_LINES = 10
FEW = 3  # of more exercises than this, a learner gets a summary
_MARKS = {"passed": ("✓", "green"), "skipped": ("·", "dim"), "not_started": ("·", "dim")}
_FAILED = "✗", "red"
_SHORT_MESSAGE = 24  # characters. Up to this, repeating it is as short as "as in CASE"
# The command that grades an exercise's file again, or None where the reader cannot run it.
Rerun = Callable[[ExerciseResult], list[str]] | None


class CaseRow(NamedTuple):
    name: str
    status: CaseStatus
    message: str


def report(
    result: Result, width: int = 80, rerun: Rerun = None, is_hand_in: bool = False
) -> list[Line]:
    can_reset = rerun is not None and not is_hand_in  # `grade reset` writes only to a workspace
    lines: list[Line] = []
    waiting = [each for each in result.exercises if each.status == "not_started"]
    for each in result.exercises:
        if each.status != "not_started":
            lines += [*exercise_lines(each, width, rerun, can_reset), []]
    if waiting:
        lines += [*_not_started(waiting, rerun), []]
    for note in result.notes:
        lines += paragraph(f"Note: {note}", "yellow", width, "")
    if len(result.exercises) > 1:
        lines.append(total_line(result))
    if lines and not lines[-1]:
        lines.pop()
    return [*lines, *suspect_lines(result, width)]


def total_line(result: Result) -> Line:
    passed = sum(each.status == "passed" for each in result.exercises)
    tally = f"  {passed} of {len(result.exercises)} exercises passed"
    return [(f"Total {points(result.score)} / {points(result.max_score)}", "bold"), (tally, "dim")]


def _not_started(waiting: list[ExerciseResult], rerun: Rerun) -> Iterator[Line]:
    for each in waiting:
        yield [("· ", "dim"), (each.exercise.name, "bold"), ("  not started", "yellow")]
    if rerun:
        yield from [[], *first_steps(waiting[0], rerun(waiting[0]))]


def first_steps(result: ExerciseResult, command: list[str]) -> Iterator[Line]:
    yield [("Read the task:  ", "dim"), (f"grade show {result.exercise.name}", "cyan")]
    yield [("Write it in:    ", "dim"), (result.path, "")]
    yield [("Then run:       ", "dim"), (command_line(command), "cyan")]


def exercise_lines(
    result: ExerciseResult, width: int, rerun: Rerun, can_reset: bool = False
) -> Iterator[Line]:
    exercise = result.exercise
    title = exercise.title or exercise.name
    if len(title) + len(result.path) + 2 <= width:
        yield [(title, "bold"), (f"  {result.path}", "dim")]
    else:
        yield from [*paragraph(title, "bold", width, ""), [(result.path, "dim")]]
    yield []
    yield from error_lines(result, width, can_reset) or _cases(result, width)
    if result.first:
        yield from [[], *failure_lines(exercise, result.first, width)]
        if rerun:
            yield from [[], [("    Rerun it: ", "dim")]]
            words = [*rerun(result), *case_option(result.first.case.name)]
            yield [(f"    {command_line(words)}", "cyan")]
    if result.diagnosis:  # last, so that it stays in sight in a short window
        yield from [[], *diagnosis_lines(result, width)]
    yield []
    for note in (*result.file_notes, *result.notes):
        yield from paragraph(f"Note: {note}", "dim", width)
    yield from score_lines(result, width)


def error_lines(result: ExerciseResult, width: int, can_reset: bool = False) -> list[Line]:
    """Why no case was run, if none was."""
    name = result.exercise.name
    if result.status == "missing":
        fix = f" Get the stub with: grade reset {name}" if can_reset else ""
        return paragraph(f"Missing: there is no file for {name}.{fix}", "red", width)
    if not result.load:
        return []
    cause = paragraph(result.error or "", "red", width)
    return [*cause, *_traceback(result.load), *_printed(result.load, width)]


def diagnosis_lines(result: ExerciseResult, width: int) -> Iterator[Line]:
    if result.diagnosis:
        yield [("  Likely mistake", "bold yellow")]
        yield from paragraph(result.diagnosis.sentence, "", width, "    ")


def case_rows(result: ExerciseResult) -> list[CaseRow]:
    """The generated cases share one row. One cause is told once, and no failed row is blank."""
    rows = [_row(case) for case in result.cases if not case.generated]
    if generated := [case for case in result.cases if case.generated]:
        rows.append(_generated_row(generated))
    first_with: dict[str, str] = {}  # by message, the name of the first row that has it
    for position, row in enumerate(rows):
        first = first_with.setdefault(row.message, row.name)
        if first != row.name and len(row.message) > _SHORT_MESSAGE:
            rows[position] = row._replace(message=f"as in {first}")
    return rows


def _row(case: CaseResult) -> CaseRow:
    name = f"{case.name} (hidden)" if case.hidden else case.name
    return CaseRow(name=name, status=case.status, message=case.message or "")


def mark_of(status: str) -> tuple[str, str]:
    """The sign and the style of a case's or an exercise's status."""
    return _MARKS.get(status, _FAILED)


def _cases(result: ExerciseResult, width: int) -> Iterator[Line]:
    rows = case_rows(result)
    column = min(max((len(row.name) for row in rows), default=0), width // 2)
    for name, status, message in rows:
        mark, style = mark_of(status)
        line: Line = [(f"  {mark} ", style), (f"{name:{column}}", "")]
        room = width - 6 - max(column, len(name))
        if len(message) > room:
            message = f"{message[: max(room - 3, 9)]}..."
        yield [*line, (f"  {message}", "dim")] if message else line


def _generated_row(cases: list[CaseResult]) -> CaseRow:
    if len(cases) == 1:
        return CaseRow(name=cases[0].name, status=cases[0].status, message=cases[0].message or "")
    skipped = sum(case.status == "skipped" for case in cases)
    failed = sum(case.status != "passed" for case in cases) - skipped
    counts = {"failed": failed, "were skipped": skipped}
    message = ", ".join(f"{count} of them {fate}" for fate, count in counts.items() if count)
    status: CaseStatus = "failed" if failed else "skipped" if skipped else "passed"
    return CaseRow(name=f"{len(cases)} generated cases", status=status, message=message)


def failure_lines(exercise: Exercise, failure: Failure, width: int) -> Iterator[Line]:
    case = failure.case
    yield [("  Failed: ", "bold"), (case.name, "bold")]
    yield from ([(f"    {row}", "cyan")] for row in case_lines(exercise, case, width - 4))
    yield []
    if failure.mismatch:
        yield from _wrong_answer(failure.mismatch, case.rule, exercise.draw, width)
    else:
        yield from _wrong_outcome(case, failure.outcome, width)
    if case.explanation:
        yield from paragraph(case.explanation.strip(), "dim", width, "    ")
    yield from _printed(failure.outcome, width)


def _wrong_answer(mismatch: Mismatch, rule: Rule, draw: str | None, width: int) -> Iterator[Line]:
    if not mismatch.differences or any(each.kind == "shape" for each in mismatch.differences):
        yield from paragraph(mismatch.message, "red", width, "    ")
    yield from ([("    ", ""), *line] for line in side_by_side(mismatch, rule, width - 4, draw))
    yield []
    marked = f"{MARK} differs. " if has_marks(mismatch) else ""
    yield from paragraph(f"{marked}Accepted: {describe_rule(rule)}.", "dim", width, "    ")


def _wrong_outcome(case: Case, outcome: Outcome, width: int) -> Iterator[Line]:
    """There is no answer to compare: it raised, say, or returned where it should have raised."""
    got = outcome.message or "It returned a value"
    wanted = f". It should raise {case.raises}." if case.raises else ""
    yield from paragraph(got + wanted, "red", width, "    ")
    script = case.run.split("\n")
    if 1 <= outcome.script_line <= len(script):  # the worker's word, so it may be anything
        yield [("    in the script", "dim")]
        yield [("    │ ", "dim"), (script[outcome.script_line - 1].strip(), "")]
    yield from _traceback(outcome)


def _traceback(outcome: Outcome) -> Iterator[Line]:
    for frame in outcome.frames:
        inside = f", in {frame.function}" if frame.function not in ("", "<module>") else ""
        yield [(f"    {frame.place}{inside}", "dim")]
        if frame.text:
            yield [("    │ ", "dim"), (frame.text, "")]


def _printed(outcome: Outcome, width: int) -> Iterator[Line]:
    if rows := outcome.printed.rstrip().splitlines():
        yield from [[], [("    Your code printed:", "dim")]]
        for row in rows[:MAX_PRINTED_LINES]:
            yield [
                ("    │ ", "dim"),
                (row if len(row) <= width - 6 else f"{row[: width - 9]}...", ""),
            ]
        if len(rows) > MAX_PRINTED_LINES:
            yield [("    │ ... (clipped)", "dim")]


def score_lines(result: ExerciseResult, width: int) -> Iterator[Line]:
    exercise = result.exercise
    style = "bold green" if result.status == "passed" else "bold red"
    line: Line = [(f"  Score {points(result.score)} / {points(result.max_score)}", style)]
    if result.bonus and exercise.bonus:
        without = " or ".join(exercise.bonus.without)
        line.append((f"  with a bonus of {points(result.bonus)} for no {without}", "magenta"))
    if len(result.cases) < len(exercise.cases):
        line.append((f"  on {len(result.cases)} of {len(exercise.cases)} cases", "dim"))
    yield line
    if result.bonus_note and result.status == "passed":  # before that, it reads as the cause
        yield from paragraph(result.bonus_note, "magenta", width)
    if exercise.withheld:
        still = f"{counted(exercise.withheld, 'hidden case')} still to come"
        yield from paragraph(f"{still}, so your final score may differ.", "yellow", width)


def case_text(result: ExerciseResult, case: CaseResult) -> str:
    """Why one case did not pass, for the formats that list cases one by one."""
    if case.message:
        return case.message
    return result.error or result.status.replace("_", " ")


def case_details(result: ExerciseResult, case: CaseResult) -> str:
    lines = paragraph(case_text(result, case), "", 80, "")
    if result.diagnosis:
        lines += paragraph(f"Likely mistake: {result.diagnosis.sentence}", "", 80, "")
    if case.failure:
        lines += [[], *failure_lines(result.exercise, case.failure, 80)]
    return plain(lines)
