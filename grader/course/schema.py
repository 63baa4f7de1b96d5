"""The case file's definition. The loader validates against it, and editors get it as it stands."""

import math
import re
from collections.abc import Iterable
from typing import Any

from grader.course.model import Value
from grader.course.yaml_reader import Table, located

FORMAT = 1
Schema = dict[str, Any]


def _of(kind: str | list[str], description: str, **more: Any) -> Schema:
    return {"type": kind, "description": description, **more}


def _text(description: str) -> Schema:
    return _of(["string", "number"], description)


def _amount(description: str) -> Schema:
    return _of("number", description, minimum=0)


def _name(description: str, pattern: str = r"^[^\W\d]\w*$") -> Schema:
    return _of("string", description, pattern=pattern)


def _record(description: str, required: Iterable[str] = (), /, **keys: Schema) -> Schema:
    return _of(
        "object", description, properties=keys, required=[*required], additionalProperties=False
    )


_MODULE = _name("a top-level module name, such as numpy")
_DOTTED = r"^[^\W\d]\w*(\.\w+)*$"
_RULE: Schema = {"$ref": "#/$defs/compare"}
_COMPARE = _record(
    "How answers are compared",
    atol=_amount("Absolute tolerance"),
    rtol=_amount("Tolerance relative to the expected value"),
    up_to={
        "description": "What may differ in a right answer",
        "enum": ["sign", "column_sign", "row_sign", "order", "relabeling", None],
    },
    decimals=_of(["integer", "null"], "Demands rounding to this many", minimum=0, maximum=15),
    ties=_of(
        "array",
        "Columns that are not unique",
        items=_record(
            "These columns may be any independent unit vectors in this span",
            ["columns", "span"],
            columns=_of("array", "Counted from 0", items={"type": "integer", "minimum": 0}),
            span=_of("array", "A basis", items={"type": "array", "items": {"type": "number"}}),
        ),
    ),
    parts=_of("object", "A rule for each tuple position or dict key", additionalProperties=_RULE),
    signs_with=_of(["string", "integer"], "The part whose signs flip together with this one's"),
    check=_name("the name of a function in cases/NAME.py") | {"type": ["string", "null"]},
)
_CASE = _record(
    "One call of the function",
    ["name", "input"],
    name=_text("Shown in the report; unique"),
    input=_of("object", "The arguments, by name"),
    expected={"description": "The answer; by default what the reference returns"},
    raises=_name("the name of an exception class, such as ValueError", _DOTTED),
    explanation=_text("Why the answer is what it is"),
    hint=_text("The diagnosis when only cases with this hint fail"),
    weight=_amount("Share of the points, relative to the other cases"),
    hidden=_of("boolean", "Never show the input or the answer"),
    generated=_of("boolean", "Written by `grade export student` for a generated case"),
    compare=_RULE,
)
_MISTAKE = _record(
    "A known wrong solution, as an edit of the reference",
    ["name", "hint"],
    name=_text("Completes 'N learners ...' in the class report"),
    hint=_text("The diagnosis for a submission that answers as this one does"),
    replace=_of("object", "Old text to new text", additionalProperties=_text("New text")),
    code=_text("Python that is appended to the reference, to redefine a part of it"),
    compare=_RULE,
)
SCHEMA = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "$defs": {"compare": _COMPARE},
    **_record(
        "An eigengrade case file",
        ["cases"],
        format=_of("integer", "The version of this file format", minimum=1, maximum=FORMAT),
        title=_text("Shown above the statement and the report"),
        function=_name("the name of a Python function"),
        difficulty=_text("Shown by `grade list`"),
        topic=_text("Shown by `grade list`"),
        minutes=_text("Shown by `grade list`"),
        statement=_text("The task, in Markdown"),
        stub=_text("The starter file; by default the reference's signature and docstring"),
        points=_amount("The score for passing every case"),
        imports=_of("array", "Allowed beyond the standard library", items=_MODULE),
        bonus=_record(
            "Extra points for passing every case without some modules",
            ["points"],
            points=_amount("The extra points"),
            without=_of("array", "By default [numpy]", items=_MODULE),
        ),
        arrays=_of("array", "Handed over as NumPy arrays", items=_name("an argument's name")),
        forbid=_of(
            "array",
            "Functions that a solution must not call",
            items=_name("a function's full name, such as numpy.linalg.svd", _DOTTED),
        ),
        unchanged_inputs=_of("boolean", "Changing an argument fails the case"),
        compare=_RULE,
        limits=_record(
            "Limits for each call",
            seconds=_of("number", "Time", minimum=0.01, maximum=3600),
            memory_mb=_of("integer", "Memory", minimum=16, maximum=2**20),
        ),
        draw={"description": "How to picture expected and actual", "enum": ["bars"]},
        generate=_name("the name of a function in cases/NAME.py"),
        mistakes=_of("array", "Known mistakes", items=_MISTAKE),
        withheld=_of("integer", "Written by `grade export student`: cases left out", minimum=0),
        cases=_of("array", "The written cases", items=_CASE),
    ),
}

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "text"),
    "number": ((int, float), "a number"),
    "integer": ((int,), "a whole number"),
    "boolean": ((bool,), "true or false"),
    "array": ((list,), "a list, such as [a, b]"),
    "object": ((Table,), "a mapping, such as {key: value}"),
    "null": ((type(None),), "null"),
}


def did_you_mean(word: object, choices: Iterable[object]) -> str:
    from difflib import get_close_matches

    known = [str(choice) for choice in choices if choice is not None]
    if close := get_close_matches(str(word).lower(), known, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(known[:25]) or 'nothing'}."


def validate(value: Value, schema: Schema, path: str, line: int, label: str) -> None:
    """Refuse what the schema does not admit. Text keeps its spelling: `name: 1.10` is not 1.1."""
    schema = _COMPARE if schema is _RULE else schema
    if problem := _problem(value, schema):
        raise located(path, line, f"{label} {problem}")
    if isinstance(value, Table) and "type" in schema:
        _validate_keys(value, schema, path, label)
    elif "items" in schema:
        for item in value:
            at = item.line if isinstance(item, Table) else line
            validate(item, schema["items"], path, at, f"each entry of {label}")


def _validate_keys(table: Table, schema: Schema, path: str, label: str) -> None:
    known = schema.get("properties", {})
    for key in table:
        inner = known.get(key, schema.get("additionalProperties", {}))
        if inner is False:
            message = f"unknown key {key!r}. {did_you_mean(key, known)}"
            raise located(path, table.lines[key], message)
        if inner.get("type") == ["string", "number"]:
            table[key] = table.spellings.get(key, table[key])
        validate(table[key], inner, path, table.lines[key], f"'{key}'")
    for key in schema.get("required", ()):
        if key not in table:
            raise located(path, table.line, f"{label} needs '{key}'. Add it.")


def _problem(value: Value, schema: Schema) -> str | None:
    if "enum" in schema and value not in schema["enum"]:
        return f"cannot be {value!r:.40}. {did_you_mean(value, schema['enum'])}"
    if "type" not in schema:
        return None
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if not any(type(value) in _TYPES[kind][0] for kind in kinds):
        found = "empty" if value is None else f"{value!r:.40}"
        return f"must be {_TYPES[kinds[0]][1]}, but it is {found}."
    if isinstance(value, str) and not re.match(schema.get("pattern", ""), value):
        return f"must be {schema['description']}, but it is {value!r:.40}."
    if isinstance(value, int | float):
        low, high = schema.get("minimum", -math.inf), schema.get("maximum", 1e300)
        if value < low:
            return f"must be {low} or more, but it is {value}."
        if not value <= high:
            return f"must be a number up to {high}, but it is {value}."
    return None
