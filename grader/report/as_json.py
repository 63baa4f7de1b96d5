"""The JSON result, as docs/ci.md describes it."""

import json
from typing import Any

from grader.model.result import ExerciseResult, Result, Suspect, tidy

FORMAT = 1


def record(result: Result) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "seed": result.seed,
        "score": result.score,
        "max_score": result.max_score,
        "protections": result.protections,
        "notes": result.notes,
        "faults": result.faults,
        "exercises": [_exercise(each) for each in result.exercises],
    }


def _exercise(result: ExerciseResult) -> dict[str, Any]:
    return {
        "name": result.exercise.name,
        "file": result.path or None,
        "status": result.status,
        "score": result.score,
        "max_score": result.max_score,
        "bonus": result.bonus,
        "bonus_note": result.bonus_note,
        "error": result.error,
        "diagnosis": result.diagnosis and result.diagnosis.sentence,
        "mistake": result.diagnosis and result.diagnosis.label,
        "suspects": [suspect_record(each) for each in result.suspects],
        "withheld": result.exercise.withheld,
        "notes": (*result.file_notes, *result.notes),
        "file_notes": result.file_notes,
        "cases": [
            {
                "name": case.name,
                "status": case.status,
                "hidden": case.hidden,
                "generated": case.generated,
                "score": tidy(case.score),
                "max_score": tidy(case.points),
                "message": case.message,
            }
            for case in result.cases
        ],
    }


def suspect_record(suspect: Suspect) -> dict[str, Any]:
    cell, line = suspect.frame.cell or None, suspect.frame.line
    return {"file": suspect.path, "line": line, "cell": cell, "question": suspect.question}


def dumps(data: object, indent: int | None = 2) -> str:
    text = json.dumps(data, indent=indent, allow_nan=False)
    return text.replace("##[", "##\\u005b") + "\n"  # a CI log would obey it, even inside a string


def render(result: Result) -> str:
    return dumps(record(result))
