"""The second pass over a class, which looks for faulty lines once every grade is safe."""

from typing import Any, NamedTuple

from grader.classroom.job import Setting, borrowed_runner
from grader.classroom.store import Graded, Stored
from grader.grading.grader import Grader, with_suspects
from grader.intake.placing import Placement
from grader.model.result import Result
from grader.report import as_json
from grader.report.lines import plain
from grader.report.suspects import suspect_lines


class Search(NamedTuple):
    placement: Placement
    files: dict[str, str]  # by exercise, the one that was graded and failed


class Findings(NamedTuple):
    suspects: dict[str, list[dict[str, Any]]]  # by exercise, as the JSON result has them
    feedback: str


def search_learner(setting: Setting, search: Search) -> Findings:
    """No case is graded again, so no verdict can change."""
    with borrowed_runner(setting) as runner:
        grader = Grader(setting.exams.__getitem__, search.placement, runner, setting.options)
        results = tuple(
            with_suspects(
                setting.exams[name], grader.to_search(name, search.files.get(name)), runner
            )
            for name in setting.names
        )
    return Findings(
        suspects={r.exercise.name: list(map(as_json.suspect_record, r.suspects)) for r in results},
        feedback=plain(suspect_lines(Result(setting.seed, results), 80)),
    )


def with_findings(stored: Stored, findings: Findings) -> Graded:
    record, details = stored
    exercises = [e | {"suspects": findings.suspects[e["name"]]} for e in record["exercises"]]
    details = details._replace(
        feedback=details.feedback + findings.feedback,
        revealed=details.revealed and details.revealed + findings.feedback,
        unsearched={},
    )
    return Graded(as_json.dumps(record | {"exercises": exercises}, None), details)
