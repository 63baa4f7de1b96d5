"""A worker can say anything. Nothing that it says may raise in the grader."""

import json
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from seeded import given

from grader.diagnose import outline, parts, slips, values
from grader.diagnose.trials import Evidence, trial_of
from grader.judge.verdict import judge
from grader.model.exercise import Case, Exercise, Rule, Tie
from grader.model.outcome import Outcome, Run
from grader.model.program import Definition, Parameter
from grader.model.result import Result
from grader.model.values import Array, Table, pack
from grader.report import as_json, github, gradescope, junit
from grader.run.decoding import Garbled, Inbox, Reply, decode

numbers = st.floats() | st.integers(-3, 3) | st.sampled_from([10**400, 1e308, 5e-324, 0.6, 0.8])
scalars = numbers | st.none() | st.booleans() | st.text(max_size=5) | st.just("\ud800")
tags = st.sampled_from(["dict", "complex", "object", "tuple", "set", "bytes", "array", "table"])
anything = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(tags, inner, max_size=1)
)
shapes = st.lists(st.integers(0, 2), max_size=3)
dtypes = st.sampled_from(["float64", "float16", "uint8", "bool", "complex64", "object"])
arrays = st.builds(
    lambda dtype, shape, data: {"array": [dtype, shape, data, "numpy", False]},
    dtypes,
    shapes,
    st.integers(0, 9) | st.lists(anything, max_size=2),
)
columns = st.builds(
    lambda data: {"array": ["object", [2], data, "numpy", False]},
    st.lists(scalars, min_size=2, max_size=2),
)
tables = st.builds(
    lambda index, label, column, series: {"table": [index, [None], [label], [column], series]},
    columns | arrays,
    scalars,
    columns | arrays,
    st.booleans(),
)
leaves = (
    scalars
    | arrays
    | tables
    | st.builds(lambda a, b: {"complex": [a, b]}, st.floats(), st.floats())
    | st.just({"object": "Thing"})
    | st.just({"dict": [["a", 1], [{"tuple": [1, 2]}, []]]})
)
pairs = st.lists(numbers | leaves, min_size=2, max_size=2)
answers = leaves | pairs | st.lists(pairs | anything, min_size=2, max_size=2) | anything
kinds = st.sampled_from(["returned", "raised", "refused", "breach", "imported", "note", "ready"])
MATRIX = [[0.6, 0.8], [0.8, -0.6]]
PAIR = Array("float64", (2,), pack("float64", [0.6, 0.8]))
CASES = [
    Case("array", {}, Rule(), PAIR),
    Case("empty", {}, Rule(up_to="sign"), Array("float64", (0, 2), b"")),
    Case("series", {}, Rule(), Table(PAIR, [None], ["a"], [PAIR], True)),
    Case("weights", {}, Rule(parts={0: Rule(weight=2), 1: Rule(ignore=True)}), (PAIR, None)),
    Case("number", {}, Rule(decimals=2), 1.5),
    Case("vector", {}, Rule(), [0.6, 0.4]),
    Case("matrix", {}, Rule(5.1e-5, 0, "column_sign", 4), MATRIX),
    Case("tie", {}, Rule(5.1e-5, 0, "column_sign", 4, (Tie([0, 1], MATRIX),)), MATRIX),
    Case("order", {}, Rule(up_to="order"), MATRIX),
    Case("labels", {}, Rule(up_to="relabeling"), [0, 1]),
    Case("sign", {}, Rule(up_to="sign"), {"a": 1j, (1, 2): []}),
    Case(
        "parts",
        {},
        Rule(parts={0: Rule(up_to="column_sign"), 1: Rule(up_to="row_sign", signs_with=0)}),
        [MATRIX, MATRIX],
    ),
]
DETECTORS = (
    slips.explain_rounding,
    parts.explain_order_of_parts,
    parts.explain_parts,
    values.explain_values,
    values.explain_near_miss,
    outline.explain_outline,
)


def decoded(line):
    try:
        return decode(line, memoryview(bytes(range(200))), 1000)
    except Garbled:
        return None


@given(
    st.binary(max_size=60)
    | st.builds(
        lambda k, rest: json.dumps([k, *rest]).encode(), kinds, st.lists(anything, max_size=3)
    )
)
@settings(max_examples=500)
def test_any_line_is_a_reply_or_is_garbled(line):
    assert isinstance(decoded(line), Reply | None)
    inbox = Inbox()
    inbox.unread += line
    with suppress(Garbled):
        assert isinstance(inbox.take(1000), Reply | None)


@pytest.mark.parametrize(
    "value",
    [
        "[" * 200 + "]" * 200,
        "[" * 5000,
        "9" * 5000,
        "[" + "0," * 10**5 + "0]",
        '{"dict":[[{"dict":[]},2]]}',
        '{"a":1}',
        '{"array":["uint8",[1000000000,0],0,"numpy",false]}',
        '{"array":["float64",[100],0,"numpy",false]}',
        "[" + '{"array":["uint8",[200],0,"numpy",false]},' * 9 + "0]",
    ],
    ids=[
        "deep",
        "deeper",
        "long number",
        "wide",
        "unhashable key",
        "unknown tag",
        "empty rows",
        "short",
        "shared",
    ],
)
def test_an_absurd_value_is_garbled(value):
    assert decoded(f'["returned",{value}]'.encode()) is None


@given(answers)
@settings(max_examples=400)
def test_any_value_can_be_judged_diagnosed_and_reported(value):
    outcome = decoded(json.dumps(["returned", value]).encode()) or Outcome("crashed")
    function = Definition("f", parameters=(Parameter("x"),))
    for case in CASES:
        exercise = Exercise("f", "f.yaml", "f.py", (function,), cases=(case,), draw="bars")
        judged = judge(exercise, "f.py", [case], Run(Outcome("ready"), (outcome,)))
        trial = trial_of(case, outcome)
        evidence = Evidence(failing=[trial] * 2, passing=[])
        for detector in DETECTORS:
            detector(evidence)
        for slip in (*slips.of_rounding(evidence), *slips.of_form(evidence)):
            slip.forgive(trial)
        for form in (as_json, junit, github, gradescope):
            assert form.render(Result(0, (judged,))).encode()
