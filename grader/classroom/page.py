"""report.html, written a piece at a time so that a large class is never in memory whole."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median
from typing import Any, NamedTuple

from grader.classroom.details import Cell, as_script
from grader.classroom.grades import Grade, Gradebook, shown
from grader.classroom.learners import Learner
from grader.classroom.store import Store
from grader.classroom.tally import Row, Tally, case_label
from grader.report.lines import counted, inert

MAX_CODE_SHOWN = 50_000  # characters of one file; code/ has all of it
MAX_EXAMPLES = 20  # for each exercise, the largest groups that come with a file
_UNDIAGNOSED = {"failed": "failed with no diagnosis", "error": "handed in code that does not load"}
_UNATTEMPTED = {"missing": "had no file for it", "not_started": "left the stub as it was"}


class Notices(NamedTuple):
    warnings: list[str]
    unplaced: list[str]
    absent: list[str]


class Group(NamedTuple):
    label: str  # completes "N learners ..."
    members: list[Learner]
    example: str = ""  # the first member's code


class ExerciseView(NamedTuple):
    name: str
    passed: int
    ran: int
    mean: float
    with_bonus: int | None
    mistakes: list[Group]
    unattempted: list[Group]
    failures: Counter[str]


def page(
    book: Gradebook, tally: Tally, store: Store, notices: Notices, reveal: bool
) -> Iterator[str]:
    import jinja2  # late, since the pool's processes have no use for it

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("grader.classroom"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(points=shown, counted=counted, inert=inert, standing=_standing)
    totals = [grade.total for grade in book.grades]
    return environment.get_template("page.html").generate(
        book=book,
        mean=mean(totals),
        median=median(totals),
        histogram=_histogram(totals, book.max_total),
        seed=store.seed,
        reveal=reveal,
        notices=notices,
        has_times=any(grade.row.timing.submitted for grade in book.grades),
        exercises=[_exercise(name, book, tally, store) for name in tally.max_scores],
        learners=(_learner(grade, store, reveal) for grade in book.grades),
    )


def _histogram(totals: list[float], most: float) -> list[int]:
    """How many are in each tenth of the marks, and last how many have them all."""
    # The 1e-9 keeps a total that is on a boundary from falling below it by a rounding error.
    tenths = (int(10 * total / most + 1e-9) if most else 0 for total in totals)
    bins = Counter(min(max(tenth, 0), 10) for tenth in tenths)
    return [bins[tenth] for tenth in range(11)]


def _standing(row: Row) -> str:
    if row.passed:
        return "passed"
    if all(mark.status == "missing" for mark in row.marks.values()):
        return "handed in no file to grade" if row.learner.has_files else "handed in nothing"
    troubles = []
    for name, mark in row.marks.items():
        if mark.status in _UNATTEMPTED:
            troubles.append(
                f"no file for {name}" if mark.status == "missing" else f"{name} not started"
            )
        elif mark.status != "passed":
            troubles.append(mark.mistake or _UNDIAGNOSED[mark.status])
    return "; ".join(dict.fromkeys(troubles))


def _exercise(name: str, book: Gradebook, tally: Tally, store: Store) -> ExerciseView:
    rows = [grade.row for grade in book.grades]
    statuses = Counter(row.marks[name].status for row in rows)
    unattempted = [
        Group(label, [row.learner for row in rows if row.marks[name].status == status])
        for status, label in _UNATTEMPTED.items()
        if statuses[status]
    ]
    with_bonus = sum(row.marks[name].bonus > 0 for row in rows)
    return ExerciseView(
        name=name,
        passed=statuses["passed"],
        ran=statuses["passed"] + statuses["failed"],
        mean=mean(grade.cells[name] for grade in book.grades),
        with_bonus=with_bonus if name in tally.with_bonus else None,
        mistakes=_mistakes(name, [r for r in rows if r.marks[name].status in _UNDIAGNOSED], store),
        unattempted=unattempted,
        failures=tally.failures[name],
    )


def _mistakes(name: str, failing: list[Row], store: Store) -> list[Group]:
    """By diagnosis. Those with none who gave the same wrong answers probably share a bug."""
    marks = [row.marks[name] for row in failing]
    answers = Counter(mark.wrong_answers for mark in marks if not mark.mistake)
    by_label: dict[str, list[Learner]] = {}
    by_answers: dict[str, list[Row]] = {}
    for row, mark in zip(failing, marks, strict=True):
        if not mark.mistake and mark.wrong_answers and answers[mark.wrong_answers] > 1:
            by_answers.setdefault(mark.wrong_answers, []).append(row)
        else:
            by_label.setdefault(mark.mistake or _UNDIAGNOSED[mark.status], []).append(row.learner)
    groups = [Group(label, members) for label, members in by_label.items()]
    for rank, rows in enumerate(sorted(by_answers.values(), key=len, reverse=True)):
        example = ""
        if rank < MAX_EXAMPLES:
            code = store.details(rows[0].learner.slug).code[rows[0].marks[name].file or ""]
            example = as_script(_clipped(code))
        groups.append(Group("gave the same wrong answers", [row.learner for row in rows], example))
    return sorted(groups, key=lambda group: -len(group.members))


def _clipped(code: list[Cell]) -> list[Cell]:
    kept, room = [], MAX_CODE_SHOWN
    for cell, text in code:
        ending = "\n... (clipped; the code folder has all of it)" if len(text) > room else ""
        kept.append(Cell(cell, inert(re.sub(r"\r\n?", "\n", text[:room])) + ending))
        room -= len(text)
        if ending:
            break
    return kept


def _learner(grade: Grade, store: Store, reveal: bool) -> tuple[str, dict[str, Any]]:
    """The slug, and the data from which the page's script draws that learner's view."""
    row = grade.row
    record, details = store.load(row.learner.slug)
    exercises = [
        {
            "name": each["name"],
            "score": f"{shown(grade.cells[each['name']])} / {shown(each['max_score'])}",
            "bonus": each["bonus"],
            "file": each["file"] and inert(each["file"]),
            "suspects": each["suspects"],
            "cases": _cases(each["cases"]) if each["file"] else [],
        }
        for each in record["exercises"]
    ]
    return row.learner.slug, {
        "changes": list(map(inert, grade.changes)),
        "notes": list(map(inert, [*row.timing.notes, *row.notes])),
        "exercises": exercises,
        "code": {inert(path): _clipped(code) for path, code in details.code.items()},
        "report": details.revealed if reveal else details.feedback,
    }


def _cases(cases: list[dict[str, Any]]) -> list[tuple[str, str, str]]:
    """The name, status and points of each. Generated cases share one row, as in the feedback."""
    rows = [[case] for case in cases if not case["generated"]]
    if generated := [case for case in cases if case["generated"]]:
        rows.append(generated)
    return [_case_row(row) for row in rows]


def _case_row(cases: list[dict[str, Any]]) -> tuple[str, str, str]:
    passed = [case for case in cases if case["status"] == "passed"]
    score = sum(case["score"] for case in cases)
    status = f"{len(passed)} of {len(cases)} passed" if len(cases) > 1 else cases[0]["status"]
    most = sum(case["max_score"] for case in cases)
    return (
        case_label(cases[0]),
        "passed" if len(passed) == len(cases) else status,
        f"{shown(score)} / {shown(most)}",
    )
