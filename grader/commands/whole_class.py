"""`grade class`."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from queue import SimpleQueue

from grader.classroom.collect import answers, collect, handed_in
from grader.classroom.download import open_download
from grader.classroom.job import Job, Setting
from grader.classroom.layouts.choose import TITLES, split_download
from grader.classroom.layouts.names import Exercises
from grader.classroom.learners import Cohort, join
from grader.classroom.pools import Done, Pool, dask_pool, local_pool
from grader.classroom.store import Store
from grader.course.fingerprint import digest, of_data, of_exercise, of_grader
from grader.course.folder import Course, builtin_root, find_course
from grader.grading.session import Session
from grader.report import class_page, gradebook, terminal
from grader.report.lines import counted, paragraph
from grader.report.tally import Tally
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course = find_course(options.course)
    store = Store(options.out, options.seed)
    with ExitStack() as stack:
        known = Exercises(course.names, partial(answers, functions=course.functions()))
        splits = [
            split_download(open_download(path, options.out, stack), known, options.layout)
            for path in options.downloads
        ]
        cohort = join(splits)
        names = options.exercise or handed_in(cohort.learners, course) or course.names
        layouts = " and ".join(dict.fromkeys(TITLES[split.layout] for split in splits))
        splits.clear()
        where = os.path.abspath(course.root)
        if where == builtin_root():
            where = "the built-in one"
        _say(
            f"Layout: {layouts}. {counted(len(cohort.learners), 'learner')}. "
            f"Course: {where}. Exercises: {', '.join(names)}.",
            "",
        )
        if left_out := [] if options.exercise else [n for n in course.names if n not in names]:
            _say(
                f"Left out, since nobody handed them in: {', '.join(left_out)}. "
                "To count them, name every exercise with --exercise."
            )
        with Runner() as runner:
            if not (options.no_sandbox or options.dask):
                runner.require_sandbox()
            exams = Session(course, store.seed, runner).exams_for(names)
        setting = Setting(exams, not options.no_sandbox, of_grader())
        exercises = {name: exam.exercise for name, exam in exams.items()}
        tally = Tally(
            {n: e.points for n, e in exercises.items()},
            {n for n, e in exercises.items() if e.bonus},
        )
        pool = (
            dask_pool(setting, options.dask) if options.dask else local_pool(setting, options.jobs)
        )
        with pool as running, store.writing():
            store.set_aside_all_but({learner.slug for learner in cohort.learners})
            with _progress(tally, len(cohort.learners)) as advance:
                jobs = _unfinished(course, cohort, setting, store, tally, advance)
                graded = 0
                for slug, result, feedback in _results(running, jobs):
                    store.save(slug, result, feedback)
                    tally.add(slug, json.loads(result))
                    graded += 1
                    advance()
            written = _summarize(course, cohort, tally, store)
    _announce(cohort, tally, graded, [store.path(name) for name in written])
    return int(any(mark.status != "passed" for row in tally.rows for mark in row.marks.values()))


def _unfinished(
    course: Course,
    cohort: Cohort,
    setting: Setting,
    store: Store,
    tally: Tally,
    advance: Callable[[], None],
) -> Iterator[tuple[str, Job]]:
    """Jobs for the learners with no result that still holds. The others go to the tally."""
    functions = course.functions()
    exercises = [of_exercise(course, name) for name in setting.exams]
    shared = digest([str(store.seed), str(setting.sandbox), of_data(course), *exercises])
    for learner in cohort.learners:
        placement = collect(learner, functions, setting.exams).placement
        fingerprint = digest([shared, learner.name, learner.id, repr(placement)])
        if record := store.finished(learner.slug, fingerprint):
            tally.add(learner.slug, record)
            advance()
        else:
            identity = {"student": learner.name, "id": learner.id, "fingerprint": fingerprint}
            yield learner.slug, Job(identity, placement)


def _results(pool: Pool, jobs: Iterable[tuple[str, Job]]) -> Iterator[tuple[str, str, str]]:
    """Each result as soon as it is finished, so that one slow learner holds up nobody."""
    finished: SimpleQueue[Done] = SimpleQueue()
    slugs: dict[Done, str] = {}

    def take() -> tuple[str, str, str]:
        future = finished.get()
        return slugs.pop(future), *future.result()

    for slug, job in jobs:
        future = pool.submit(job)
        slugs[future] = slug
        future.add_done_callback(finished.put)
        while len(slugs) >= pool.window or not finished.empty():
            yield take()
    while slugs:
        yield take()


@contextmanager
def _progress(tally: Tally, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stdout.isatty():
        yield lambda: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # No refresh thread, since the pool has yet to fork.
    with Progress(
        *columns, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task("Grading", total=total)
        step = max(1, total // 200)
        yield lambda: bar.update(task, advance=1, refresh=len(tally.rows) % step == 0)


def _summarize(course: Course, cohort: Cohort, tally: Tally, store: Store) -> list[str]:
    order = {learner.slug: number for number, learner in enumerate(cohort.learners)}
    tally.rows.sort(key=lambda row: order[row.slug])
    files = {
        "gradebook.csv": gradebook.gradebook(tally),
        "report.html": class_page.page(tally, store.seed, cohort.unplaced, store.feedback),
    }
    if ids := {e.id for e in cohort.learners if e.layout == "canvas" and e.id.isdecimal()}:
        names = list(tally.max_scores)
        title = names[0] if len(names) == 1 else os.path.basename(os.path.abspath(course.root))
        files["canvas.csv"] = gradebook.canvas(tally, ids, title)
    for name, pieces in files.items():
        store.write(name, pieces)
    return list(files)


def _announce(cohort: Cohort, tally: Tally, graded: int, paths: list[str]) -> None:
    rows = tally.rows
    passed = sum(all(mark.status == "passed" for mark in row.marks.values()) for row in rows)
    kept = f" ({graded:,} graded now, {len(rows) - graded:,} unchanged)" * (graded < len(rows))
    lines = [[(f"{counted(len(rows), 'learner')}{kept}: {passed:,} passed everything.", "bold")]]
    warnings = [f"Not graded: {note}" for note in cohort.unplaced[:10]] + cohort.warnings[:10]
    if noted := sum(bool(row.notes) for row in rows):
        warnings.append(
            f"{counted(noted, 'learner')} had files that were not graded; the report lists them."
        )
    lines += [line for text in warnings for line in paragraph(text, "yellow", terminal.width(), "")]
    terminal.show([*lines, *([(f"  {path}", "cyan")] for path in paths)])


def _say(text: str, style: str = "yellow") -> None:
    terminal.show(paragraph(text, style, terminal.width(), ""))
