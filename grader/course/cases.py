"""Reads the written cases of a case file."""

import os
from collections.abc import Iterable

from grader.course import given
from grader.course.case_file import CaseFile
from grader.course.scripts import case_problem
from grader.course.section import Section
from grader.course.tags import array_of
from grader.fault import located
from grader.model.exercise import Case, Exercise
from grader.model.values import Array, ArrayFile, Value
from grader.syntax.spelling import did_you_mean

_COPIED = "raises", "explanation", "hint", "weight", "hidden", "generated"


def read_cases(file: CaseFile, exercise: Exercise) -> tuple[Case, ...]:
    cases: dict[str, Case] = {}
    for entry in file.document["cases"]:
        case = _case(file, exercise, entry)
        if case.name in cases:
            first = cases[case.name].line
            message = f"duplicate case name {case.name!r} (first on line {first}). Rename one."
            raise file.fault(entry, "name", message)
        if problem := case_problem(exercise, case):
            line, message = problem
            if line:
                raise located(file.path, case.run_line + line - 1, message)
            raise file.fault(entry, "input", message)
        cases[case.name] = case
    _check_arrays(file, exercise, cases.values())
    return tuple(cases.values())


def _case(file: CaseFile, exercise: Exercise, entry: Section) -> Case:
    if not str(entry["name"]).strip():
        raise file.fault(entry, "name", "the case's name is empty. Give it one.")
    if "raises" in entry and "expected" in entry:
        raise file.fault(entry, "raises", "a case has 'expected' or 'raises'. Remove one.")
    if "raises" not in entry and "expected" not in entry:
        file.require_reference(entry, "name", "this case has no 'expected'")
    for array in given.array_files([entry.get("input"), entry.get("expected")]):
        _require_array_file(file, array)
    try:
        inputs = with_arrays(_unshared(entry.get("input", {})), exercise.arrays)
    except ValueError as error:
        raise file.fault(entry, "input", f"{error}.") from None
    return Case(
        name=str(entry["name"]),
        input=inputs,
        rule=file.rule(file.document, entry) if "compare" in entry else exercise.rule,
        expected=_unshared(entry.get("expected")),
        stored="expected" in entry,
        run=entry.get("run", exercise.run),
        line=entry.line,
        run_line=entry.text_lines.get("run", exercise.run_line),
        **{key: entry[key] for key in _COPIED if key in entry},
    )


def _require_array_file(file: CaseFile, array: ArrayFile) -> None:
    try:
        array.path = given.normalized(array.path)
    except ValueError as error:
        raise located(file.path, array.line, f"{error}.") from None
    if not os.path.isfile(path := file.course.path(array.path)):
        raise located(file.path, array.line, f"there is no file {path}.")


def _check_arrays(file: CaseFile, exercise: Exercise, cases: Iterable[Case]) -> None:
    known = [parameter.name for parameter in exercise.definitions[0].parameters]
    known += [name for case in cases for name in case.input]
    for name in exercise.arrays:
        if name not in known:
            advice = did_you_mean(name, dict.fromkeys(known))
            message = f"the function takes no argument {name!r}. {advice}"
            raise file.fault(file.document, "arrays", message)


def with_arrays(inputs: dict[str, Value], names: tuple[str, ...]) -> dict[str, Value]:
    """Apply the `arrays` key. Raises ValueError for a ragged list."""
    return {
        name: array_of(value)
        if name in names and value is not None and not isinstance(value, Array | ArrayFile)
        else value
        for name, value in inputs.items()
    }


def _unshared(value: Value) -> Value:
    """A copy in plain containers, in which what was one YAML alias is separate objects."""
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return type(value)([item if type(item) is float else _unshared(item) for item in value])
    if isinstance(value, Array):
        data = value.data if value.is_packed else _unshared(value.data)
        return Array(**vars(value) | {"data": data})
    return value
