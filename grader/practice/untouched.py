"""Tells an untouched stub without a run, so that a learner waits only for what they have begun."""

import re
from collections.abc import Iterable
from contextlib import suppress

from grader.course.course import Course
from grader.course.workspace import is_untouched
from grader.fault import Fault
from grader.grading.session import Session
from grader.intake.placing import Placement
from grader.model.exercise import Exercise
from grader.model.program import Definition, Source
from grader.model.result import ExerciseResult, Result, tidy


def grade_started(session: Session, placements: Iterable[Placement]) -> Result:
    """As `Session.grade`, but an untouched stub's result lists no cases, so it needs no exam."""

    def known(placement: Placement) -> dict[str, ExerciseResult]:
        results = {name: unstarted(session.course, placement, name) for name in placement.names}
        return {name: result for name, result in results.items() if result}

    return session.grade(placements, known=known)


def unstarted(course: Course, placement: Placement, name: str) -> ExerciseResult | None:
    """The result, if it is plain without a run that the exercise has not been begun."""
    sources = [each.source for each in placement.candidates(name)]
    with suppress(Fault):  # it is reported when the exercise is graded
        exercise = course.load(name)
        if not sources:
            return ExerciseResult(exercise, "", "missing", tidy(exercise.points), ())
        if all(_is_blank(source, exercise) for source in sources):
            path = sources[0].path
            return ExerciseResult(exercise, path, "not_started", tidy(exercise.points), ())
    return None


def _is_blank(source: Source, exercise: Exercise) -> bool:
    """A stub with nothing to fill in, as in "find the bug", is graded like any other code."""
    graded = (part for each in exercise.definitions for part in each.methods or [each])
    if source.prose or not all(each.blank for each in graded):
        return False
    if source.cells is None:
        return is_untouched(source.code, exercise.stub)
    return all(_is_blank_in(source.cells, each) for each in exercise.definitions)


def _is_blank_in(cells: tuple[tuple[int, str], ...], definition: Definition) -> bool:
    """Whether one cell ends in the stub's definition, and nothing else may bind its name."""
    mention = rf"""(?<![\w"']){re.escape(definition.name)}\b(?![("'])"""
    binding = re.compile(
        rf"(?:def|class)\s+{re.escape(definition.name)}\b|{mention}|import \*|%run"
    )
    texts = ["".join(text.split()) for _, text in cells if binding.search(text)]
    return len(texts) == 1 and bool(definition.blank) and texts[0].endswith(definition.blank)
