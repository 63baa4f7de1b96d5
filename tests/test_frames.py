"""Frames with awkward columns: as inputs, through a handout, and in a report."""

import pytest

from grader.judge.formatting import digits_to_tell, format_value

pd = pytest.importorskip("pandas")

FRAMES = """
import pandas as pd

def frames(rng):
    size = pd.Categorical(["s", None], ["s", "m", "l"], ordered=True)
    yield {"df": pd.DataFrame({
        "x": [1.5, None],
        "size": size,
        "day": pd.to_datetime(["2020-01-01", None]),
        "n": pd.array([1, None], dtype="Int64"),
        "byte": pd.Series([1, 2], dtype="uint8").values,
    }, index=pd.MultiIndex.from_tuples([("a", 1.0), ("b", None)], names=["k", "j"]))}
    yield {"df": pd.DataFrame({"x": range(1500), "size": size.take([0] * 1500)})}
"""
REFERENCE = 'def double(df):\n    return df.assign(x=2 * df.x, small=df["size"] < "m")\n'
CASES = """
imports: [pandas]
generate: frames
cases: [{name: none, input: {df: 1}, raises: AttributeError}]
"""


def test_frames_survive_a_handout_and_a_failure_can_be_pasted(desk):
    desk.course(CASES, REFERENCE, support=FRAMES)
    assert desk.grade("export", "student", "handout").code == 0
    desk.write("handout/exercises/double.py", REFERENCE)
    assert desk.grade("--format", "json", cwd="handout").statuses == ["passed"] * 3

    desk.write("handout/exercises/double.py", REFERENCE.replace("2 *", "3 *"))
    report = desk.grade("--no-hints", cwd="handout", COLUMNS=80).out
    assert max(map(len, report.splitlines())) <= 80
    assert ["('a',", "1.0)", "4.5*", "'s'"] in [line.split()[:4] for line in report.splitlines()]
    call = report[report.index("double(pd") :].partition("\n\n")[0]
    namespace = {}
    exec(FRAMES, namespace)
    pasted = eval(call, {"pd": pd, "double": lambda df: df})
    pd.testing.assert_frame_equal(pasted, next(namespace["frames"](None))["df"])


def test_a_table_with_uneven_columns_is_refused_with_its_line(desk):
    keys = "index: !array [0], index_names: [null], labels: [x], is_series: false"
    table = f"!table {{{keys}, columns: [!array [1, 2]]}}"
    desk.course(f"cases:\n  - name: a\n    input: {{df: {table}}}\n", REFERENCE)
    ran = desk.grade("check")
    assert ran.code == 2
    assert "double.yaml:3" in ran.prose
    assert "all of one length" in ran.prose


def test_a_float_gets_enough_digits_to_differ_from_an_integer():
    assert format_value(935049989.0, digits_to_tell(935049988, 935049989.0)) == "935049989"


def test_a_missing_value_as_a_key_matches_a_stored_one(desk):
    reference = "def double(x):\n    return {float('nan'): 2 * x, (1, float('nan')): x}\n"
    desk.course("cases: [{name: a, input: {x: 1}, expected: {nan: 2, [1, nan]: 1}}]", reference)
    assert desk.submit(reference).statuses == ["passed"]
    assert desk.submit(reference.replace("2 *", "3 *")).statuses == ["failed"]


def test_intervals_and_dates_are_equal_labels_however_they_were_made(desk):
    code = """
        import pandas as pd
        def double(x):
            counts = pd.cut(pd.Series([1, x]), {}).value_counts()
            return counts, pd.Series([x], pd.to_datetime(["2026-01-31"])){}
    """
    desk.course("imports: [pandas]\ncases: [{name: a, input: {x: 3}}]", code.format([0, 2, 5], ""))
    assert desk.submit(code.format([0.0, 2.0, 5.0], ".to_dict()")).code == 0
    assert desk.submit(code.format([0, 2.01, 5], ""), "--no-hints").code == 1
