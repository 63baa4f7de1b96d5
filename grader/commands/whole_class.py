"""`grade class`."""

import os
from argparse import Namespace
from contextlib import ExitStack
from functools import partial

from grader.classroom import screen
from grader.classroom.adjustments import read_adjustments
from grader.classroom.collect import answers, handed_in
from grader.classroom.download import open_download
from grader.classroom.gradebook import has_canvas_id
from grader.classroom.job import Setting
from grader.classroom.lateness import describe_due, parse_due
from grader.classroom.layouts.choose import split_download
from grader.classroom.layouts.names import Naming
from grader.classroom.learners import Cohort, join
from grader.classroom.matching import Enrolment
from grader.classroom.outputs import Request, write_feedback, write_grades
from grader.classroom.passes import Passes
from grader.classroom.pools import dask_pool, local_pool
from grader.classroom.roster import Roster, read_roster
from grader.classroom.store import ADJUSTMENTS, SUMMARIES, Store
from grader.classroom.tally import Tally
from grader.classroom.upload import plan_upload
from grader.course.course import Course, find_course
from grader.course.fingerprint import of_grader
from grader.fault import Fault
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.matching import Matcher
from grader.model.exercise import Exercise
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course = find_course(options.course, options.downloads)
    store = Store(options.out, options.seed)
    due = parse_due(options.due) if options.due else None
    roster = _roster(options, store) if options.roster else None
    with ExitStack() as stack:
        cohort = _cohort(options, course, roster, stack)
        names = _exercises(options, course, cohort)
        if due:
            screen.say(describe_due(due, cohort.learners))
        exercises = {name: course.load(name) for name in names}
        tally = Tally(
            max_scores={name: exercise.points for name, exercise in exercises.items()},
            with_bonus={name for name, exercise in exercises.items() if exercise.bonus},
        )
        request = _request(options, course, cohort, tally, store, roster)
        setting = _setting(options, course, names, store.seed)
        pool = stack.enter_context(
            dask_pool(setting, options.dask) if options.dask else local_pool(setting, options.jobs)
        )
        stack.enter_context(store.writing())
        dropped = store.set_aside_all_but({learner.slug for learner in cohort.learners})
        screen.moved(store.path("removed"), dropped, store.rescue_edited_gradebook())
        passes = Passes(course, setting, pool, store)
        graded = passes.grade(cohort.learners, tally, due)
        written = write_grades(store, tally, request)
        screen.conclude(tally, graded, written)
        try:
            passes.search()
        finally:  # the page is due even without every hint
            write_feedback(store, tally, request, written)
    screen.list_outputs(store.folder)
    return 0 if all(row.passed for row in tally.rows.values()) else 1


def _roster(options: Namespace, store: Store) -> Roster:
    if os.path.realpath(options.roster) in {os.path.realpath(store.path(n)) for n in SUMMARIES}:
        raise Fault(f"This run would overwrite {options.roster}. Give --roster a copy.")
    return read_roster(options.roster, options.column)


def _cohort(options: Namespace, course: Course, roster: Roster | None, stack: ExitStack) -> Cohort:
    naming = Naming(course, partial(answers, matcher=Matcher(course)))
    downloads = (open_download(path, options.out, stack) for path in options.downloads)
    splits = [split_download(download, naming, options.layout) for download in downloads]
    return join(splits, Enrolment([person.name for person in roster.people] if roster else []))


def _exercises(options: Namespace, course: Course, cohort: Cohort) -> list[str]:
    """Those to grade. It tells the instructor, along with all else that was chosen for them."""
    asked = course.expand(options.exercise)
    found = asked or handed_in(cohort.learners, Matcher(course))
    names = found or course.names
    left_out = [] if asked else [name for name in course.names if name not in names]
    where = "the built-in one" if course.is_built_in else os.path.abspath(course.root)
    screen.introduce(cohort, where, names, left_out)
    if not found:
        screen.warn(["Nobody handed in any exercise of this course. Is it the right one?"])
    if left_out and options.roster:
        raise Fault(
            "--roster needs to be told which exercises count. For those that were handed in, add: "
            + " ".join(f"--exercise {name}" for name in names)
        )
    return names


def _request(
    options: Namespace,
    course: Course,
    cohort: Cohort,
    tally: Tally,
    store: Store,
    roster: Roster | None,
) -> Request:
    """Reads the instructor's sheets first, so that a slip in one costs no wait."""
    names = list(tally.max_scores)
    graded = {name: _best_score(course.load(name)) for name in names}
    adjustments = read_adjustments(store.path(ADJUSTMENTS), cohort, course.names, graded)
    title = names[0] if len(names) == 1 else os.path.basename(os.path.abspath(course.root))
    title, plan = options.column or title, None
    if roster:
        most = round(sum((tally.max_scores | adjustments.items).values()), 2)
        plan = plan_upload(roster, cohort.learners, most, options.scale)
        if plan.roster.platform == "canvas":
            title = plan.roster.sheet.header.cell(plan.roster.column.position)
    elif options.scale or (options.column and not any(map(has_canvas_id, cohort.learners))):
        raise Fault(f"--{'scale' if options.scale else 'column'} needs --roster.")
    return Request(cohort, adjustments, plan, title, options.reveal)


def _best_score(exercise: Exercise) -> float:
    return exercise.points + (exercise.bonus.points if exercise.bonus else 0)


def _setting(options: Namespace, course: Course, names: list[str], seed: int) -> Setting:
    with Runner() as runner:
        if not (options.no_sandbox or options.dask):
            runner.require_sandbox()
        exams = Session(course, seed, runner).exams_for(names)
    return Setting(
        names=names,
        exams=exams,
        seed=seed,
        sandbox=not options.no_sandbox,
        options=Options(options.hints, options.reveal),
        grader=of_grader(),
    )
