"""Gradescope's results.json. Every text is declared as text, since its default renders HTML."""

from collections.abc import Iterator, Sequence
from typing import Any

from grader.model.result import CaseResult, ExerciseResult, Result, tidy
from grader.report.as_json import dumps
from grader.report.lines import inert, plain
from grader.report.text import case_details, report

OUR_FAULT = "The autograder could not grade this, through no fault of yours. Tell your instructor."


def render(result: Result) -> str:
    output = plain(report(result._replace(exercises=tuple(map(_visible, result.exercises)))))
    if result.faults:
        output = "\n".join([OUR_FAULT, *map(inert, result.faults), "", output])
    return dumps(
        {
            "score": result.score,
            "output": output,
            **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
            "stdout_visibility": "hidden",
            "tests": [test for each in result.exercises for test in _tests(each)],
        }
    )


def _visible(result: ExerciseResult) -> ExerciseResult:
    """The report is shown at once, so it must not tell how the hidden cases went."""
    cases = tuple(case for case in result.cases if not case.hidden)
    if len(cases) == len(result.cases) or result.status not in ("passed", "failed"):
        return result
    failed = any(case.status != "passed" for case in cases)
    return result._replace(
        cases=cases,
        status="failed" if failed else "passed",
        score=tidy(sum(case.score for case in cases)),
        max_score=tidy(sum(case.points for case in cases)),
        bonus=0,
        bonus_note=None,
        diagnosis=result.diagnosis if failed else None,
    )


def _tests(result: ExerciseResult) -> Iterator[dict[str, Any]]:
    generated = [case for case in result.cases if case.generated]
    for case in result.cases:
        if not case.generated:
            yield _test(result, case.name, [case])
    if generated:
        yield _test(result, f"{len(generated)} generated cases", generated)
    if result.bonus or result.bonus_note:
        yield {
            "name": inert(f"{result.exercise.name}: bonus"),
            "score": result.bonus,
            "max_score": 0,
            "status": "passed" if result.bonus else "failed",
            "output": inert(result.bonus_note or ""),
            "visibility": _visibility(result.cases),
        }


def _visibility(cases: Sequence[CaseResult]) -> str:
    return "after_published" if any(case.hidden for case in cases) else "visible"


def _test(result: ExerciseResult, name: str, cases: list[CaseResult]) -> dict[str, Any]:
    failed = [case for case in cases if case.status != "passed"]
    return {
        "name": inert(f"{result.exercise.name}: {name}"),
        "score": tidy(sum(case.score for case in cases)),
        "max_score": tidy(sum(case.points for case in cases)),
        "status": "failed" if failed else "passed",
        "output": case_details(result, failed[0]) if failed else "",
        "visibility": _visibility(cases),
    }
