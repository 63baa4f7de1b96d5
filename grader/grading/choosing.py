"""The steps in choosing a learner's file that take a run. intake/placing.py has the rest."""

from collections.abc import Callable, Iterator
from itertools import islice

from grader.course.workspace import is_untouched
from grader.intake.placing import Ranking, Submission
from grader.model.result import ExerciseResult

MAX_TIED = 3
Grade = Callable[[Submission], ExerciseResult]


def choose(
    ranking: Ranking, stub: str, on_visible_cases: Grade, on_all_cases: Grade
) -> tuple[Submission, ExerciseResult]:
    """The best file that is not an untouched stub, and its result. Only it meets a hidden case."""
    graded = _in_turn(_stubs_last(ranking, stub), on_visible_cases, on_all_cases)
    first = next(graded)
    is_started = first[1].status != "not_started"
    started = (pair for pair in graded if pair[1].status != "not_started")
    submission, result = first if is_started else next(started, first)
    passed_over = [
        f"{result.path} was graded in place of {other.source.path}."
        for tier in ranking
        for other in tier
        if other is not submission
        and not is_untouched(other.source.code, stub)
        and other.source.path not in {module.source.path for module in submission.modules}
    ]
    return submission, result._replace(file_notes=(*result.file_notes, *passed_over))


def _stubs_last(ranking: Ranking, stub: str) -> Ranking:
    """A run would not tell a stub that is meant to be debugged from an answer."""
    stubs = [each for tier in ranking for each in tier if is_untouched(each.source.code, stub)]
    tiers = ([each for each in tier if each not in stubs] for tier in ranking)
    return [tier for tier in (*tiers, stubs[:1]) if tier]


def _in_turn(
    ranking: Ranking, on_visible_cases: Grade, on_all_cases: Grade
) -> Iterator[tuple[Submission, ExerciseResult]]:
    for tier in ranking:
        trials = ((each, on_visible_cases(each)) for each in tier) if len(tier) > 1 else iter(())
        tied = list(islice((t for t in trials if t[1].status != "not_started"), MAX_TIED))
        best = max(tied, key=lambda trial: trial[1].score)[0] if tied else tier[0]
        result = on_all_cases(best)
        if len(tied) > 1:
            paths = ", ".join(trial.path for _, trial in tied)
            note = f"{paths} tied, so the visible cases alone chose {result.path}."
            result = result._replace(file_notes=(note,))
        yield best, result
