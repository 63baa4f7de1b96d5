"""Writes everything that is made from the whole class's stored results."""

import json
import os
from typing import NamedTuple

from grader.classroom import gradebook, upload
from grader.classroom.adjustments import COLUMNS, Adjustments
from grader.classroom.details import as_script
from grader.classroom.grades import (
    Gradebook,
    feedback_footer,
    final_grades,
    stale_overrides,
    unmarked,
)
from grader.classroom.learners import Cohort
from grader.classroom.page import Notices, page
from grader.classroom.store import ADJUSTMENTS, SUMMARIES, Store
from grader.classroom.tally import Tally
from grader.report.lines import inert

_HISTORY = "private/scores.json"


class Request(NamedTuple):
    cohort: Cohort
    adjustments: Adjustments
    plan: upload.Plan | None
    canvas_title: str
    reveal: bool


class Written(NamedTuple):
    book: Gradebook
    warnings: list[str]
    upload: upload.Upload | None


def write_grades(store: Store, tally: Tally, request: Request) -> Written:
    cohort, adjustments, plan = request.cohort, request.adjustments, request.plan
    rows = [tally.rows[learner.slug] for learner in cohort.learners]
    book = final_grades(rows, tally.max_scores, adjustments)
    stale, history = stale_overrides(book, adjustments, json.loads(store.read(_HISTORY) or "{}"))
    warnings = [*adjustments.warnings, *stale, *unmarked(book, adjustments)]
    for name in SUMMARIES:  # so that none from an earlier run can be taken for this one's
        store.remove(name)
    store.write_gradebook("".join(gradebook.gradebook(book)))
    if any(map(gradebook.has_canvas_id, cohort.learners)):
        store.write("canvas.csv", gradebook.canvas(book, request.canvas_title))
    filled = upload.fill(plan, book) if plan else None
    if filled:
        store.write("upload.csv", [filled.content])
        warnings += filled.warnings
    store.write(_HISTORY, [json.dumps(history)])
    if not os.path.lexists(store.path(ADJUSTMENTS)):
        store.write(ADJUSTMENTS, [",".join(COLUMNS), "\n"])
    return Written(book=book, warnings=warnings, upload=filled)


def write_feedback(store: Store, tally: Tally, request: Request, written: Written) -> None:
    """All that shows a learner's code or the hints on it."""
    _write_feedback_and_code(store, written.book)
    if request.plan and request.plan.roster.platform == "moodle":
        archive = upload.feedback_zip(request.plan, lambda slug: _feedback(store, slug))
        store.write("feedback.zip", [archive])
    notices = Notices(
        warnings=[*request.cohort.warnings, *written.warnings],
        unplaced=request.cohort.unplaced,
        absent=written.upload.absent if written.upload else [],
    )
    store.write("report.html", page(written.book, tally, store, notices, request.reveal))


def _feedback(store: Store, slug: str) -> str:
    return (store.read(f"learners/{slug}.txt") or b"").decode()


def _write_feedback_and_code(store: Store, book: Gradebook) -> None:
    earlier = store.code_folders()
    for name in book.grades[0].row.marks:
        os.makedirs(store.path("code", name), exist_ok=True)
    for grade in book.grades:
        slug = grade.row.learner.slug
        details = store.details(slug)
        footer = inert(feedback_footer(grade, book.max_total))
        store.update(f"learners/{slug}.txt", details.feedback + footer)
        started = {
            name: details.code[mark.file]
            for name, mark in grade.row.marks.items()
            if mark.file in details.code and mark.status != "not_started"
        }
        for name, code in started.items():
            store.update(f"code/{name}/{slug}.py", as_script(code))
        for name in earlier:
            if name not in started:
                store.remove(f"code/{name}/{slug}.py")
