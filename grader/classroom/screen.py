"""What `grade class` says in the terminal."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from grader.classroom.layouts.choose import TITLES
from grader.classroom.learners import Cohort
from grader.classroom.outputs import Written
from grader.classroom.store import SUMMARIES
from grader.classroom.tally import Tally
from grader.report import terminal
from grader.report.lines import counted, paragraph

_MAX_WARNINGS = 15
_MAX_NAMES = 30


def say(text: str, style: str = "") -> None:
    terminal.show(paragraph(text, style, terminal.width(), ""))


def warn(warnings: Sequence[str]) -> None:
    for warning in warnings[:_MAX_WARNINGS]:
        say(warning, "yellow")
    if len(warnings) > _MAX_WARNINGS:
        say(f"And {len(warnings) - _MAX_WARNINGS:,} more, which report.html lists.", "yellow")


def _listed(names: Sequence[str]) -> str:
    more = f"; and {len(names) - _MAX_NAMES:,} more" if len(names) > _MAX_NAMES else ""
    return "; ".join(names[:_MAX_NAMES]) + more


def introduce(cohort: Cohort, course: str, exercises: list[str], left_out: list[str]) -> None:
    layouts = " and ".join(TITLES[layout] for layout in cohort.layouts)
    say(
        f"Layout: {layouts}. {counted(len(cohort.learners), 'learner')}. "
        f"Course: {course}. Exercises: {', '.join(exercises)}."
    )
    if left_out:
        advice = "To count them, name every exercise with --exercise."
        warn([f"Left out, since nobody handed them in: {', '.join(left_out)}. {advice}"])
    warn(cohort.warnings)
    warn([f"Not graded: {note}" for note in cohort.unplaced])


def moved(folder: str, dropped: list[str], gradebook: str | None) -> None:
    if dropped:
        say(
            f"This run drops {counted(len(dropped), 'learner')} of the last: {_listed(dropped)}. "
            f"Their results are now in {folder}. To keep them, name every download in one command.",
            "bold yellow",
        )
    if gradebook:
        say(
            f"gradebook.csv may have been edited, so it is kept as {gradebook}. "
            "Changes that should last belong in adjustments.csv.",
            "yellow",
        )


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stdout.isatty():
        yield lambda: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # No refresh thread, since the pool has yet to fork.
    with Progress(
        *columns, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task(title, total=total)
        done, step = count(1), max(1, total // 200)
        yield lambda: bar.update(task, advance=1, refresh=next(done) % step == 0)


def conclude(tally: Tally, graded: int, written: Written) -> None:
    rows = tally.rows.values()
    kept = (
        f" ({graded:,} graded now, {len(rows) - graded:,} unchanged)" if graded < len(rows) else ""
    )
    passed = sum(row.passed for row in rows)
    say(f"{counted(len(rows), 'learner')}{kept}: {passed:,} passed everything.", "bold")
    if late := sum(row.timing.late for row in rows):
        say(f"{late:,} handed in late. No penalty was applied for that.")
    warn([f"{row.learner.name}: {note}" for row in rows for note in row.timing.notes])
    if noted := sum(bool(row.notes) for row in rows):
        warn(
            [f"{counted(noted, 'learner')} had files that were not graded; the report lists them."]
        )
    if written.upload:
        say(written.upload.summary)
        if written.upload.absent:
            warn([f"Handed in nothing, so left as they were: {_listed(written.upload.absent)}."])
    warn(written.warnings)


def list_outputs(folder: str) -> None:
    paths = filter(os.path.exists, (os.path.join(folder, name) for name in SUMMARIES))
    terminal.show([[(f"  {path}", "cyan")] for path in paths])


def announce_search(learners: int) -> None:
    whose = counted(learners, "learner")
    say(
        f"Every grade is written. Now looking for the faulty lines of {whose}, for the feedback "
        "and the page. After Ctrl-C, the same command resumes.",
        "dim",
    )
