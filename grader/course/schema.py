"""The definitions of a case file and of course.yaml. Editors get them as they stand."""

from collections.abc import Iterable
from typing import Any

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


def _one_of(*forms: Schema) -> Schema:
    return {"description": forms[0].get("description", ""), "anyOf": list(forms)}


_FORMAT = _of("integer", "The version of this file format", minimum=1, maximum=FORMAT)
_DEFINED = _name(
    "the name of a function, a class or a variable, or Class.method", r"^[^\W\d]\w*(\.\w+)?$"
)
_RUN = _of("string", "The body of a function of the inputs, which returns what is judged")
_MODULE = _name("a top-level module name, such as numpy")
_DOTTED = r"^[^\W\d]\w*(\.\w+)*$"
_RULE: Schema = {"$ref": "#/$defs/compare"}
_PART = _one_of(_RULE, _of("string", "This part may be anything", enum=["ignore"]))
COMPARE = _record(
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
    parts=_of("object", "A rule for each tuple position or dict key", additionalProperties=_PART),
    weight=_amount("In a part: its share of the case's points, relative to the other parts"),
    signs_with=_of(["string", "integer"], "The part whose signs flip together with this one's"),
    check=_name("the name of a function in cases/NAME.py") | {"type": ["string", "null"]},
)
_CASE = _record(
    "One call of the function, or one run of a script",
    ["name"],
    name=_text("Shown in the report; unique"),
    input=_of("object", "The arguments, by name"),
    run=_RUN,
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
    "$defs": {"compare": COMPARE},
    **_record(
        "An eigengrade case file",
        ["cases"],
        format=_FORMAT,
        title=_text("Shown above the statement and the report"),
        file=_name("a path below exercises/, such as hw1.py", r"^([\w-]+/)*[\w-]+\.py$"),
        function=_one_of(_DEFINED, _of("array", "What the learner defines", items=_DEFINED)),
        needs=_of("array", "Exercises whose code this one calls", items=_of("string", "A name")),
        files=_of("array", "Given to the learner", items=_of("string", "From the course's root")),
        hints=_of("array", "For `grade hint`, the gentlest first", items=_text("In Markdown")),
        run=_RUN,
        difficulty=_text("Shown by `grade list`"),
        topic=_text("Shown by `grade list`"),
        minutes=_text("Shown by `grade list`"),
        statement=_text("The task, in Markdown"),
        stub=_one_of(
            _of("string", "The starter file; by default the reference's signatures and docstrings"),
            _of("object", "Several, by path", additionalProperties={"type": "string"}),
        ),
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
            "Functions and modules that a solution must not call, or `loops`",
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

_ASSIGNMENT = _record(
    "Exercises that are set together",
    ["exercises"],
    title=_text("Shown by `grade list`"),
    exercises=_of("array", "In order", items=_text("An exercise's name")),
)
SYLLABUS_SCHEMA = _record(
    "An eigengrade course.yaml",
    format=_FORMAT,
    title=_text("The course's name"),
    solutions={"description": "When `grade solution` works", "enum": ["never", "after_pass"]},
    assignments=_of("object", "By name, in order", additionalProperties=_ASSIGNMENT),
)
