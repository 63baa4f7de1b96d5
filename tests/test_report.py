import shlex

import numpy as np
import pexpect
import pytest
from harness import GRADE, RATIO, SAMPLES, environment

MINMAX = (SAMPLES / "pca" / "bad_minmax.py").read_text()
SECRET_CASES = """
cases:
  - {name: shown, input: {x: 1}}
  - {name: secret, input: {x: 31337}, hidden: true, explanation: about 31337}
  - {name: also secret, input: {x: 31338}, hidden: true}
  - {name: shown last, input: {x: 2}}
"""


def test_the_call_can_be_pasted_and_the_command_reruns_the_case(desk):
    lines = desk.submit(MINMAX, name="my pca.py", form="text").out.splitlines()
    call = lines[lines.index("  Failed: Negative correlation") + 1]
    assert eval(call, {"np": np, "pca": lambda data, k: (data.shape, k)}) == ((3, 2), 2)
    command = shlex.split(lines[lines.index("    Rerun it:") + 1])
    again = desk.grade(*command[1:], "--format", "json")
    assert [case["name"] for case in again.exercise["cases"]] == ["Negative correlation"]


def test_only_the_entry_that_differs_after_aligning_signs_is_marked(desk):
    desk.course(
        "compare: {atol: 1e-7, up_to: column_sign}\n"
        "cases: [{name: c, input: {x: 0}, expected: [[0.96318131, 1], [2, 3]]}]"
    )
    out = desk.submit("def double(x): return [[-0.96318161, 1], [-2, 3]]", form="text").out
    assert "-0.96318131 " in out
    assert [word for word in out.split() if word.endswith("*") and word != "*"] == ["-0.96318161*"]
    assert "within 1e-07" in out


def test_a_traceback_has_the_learners_frames_only_and_one_cause_is_told_once(desk):
    desk.course()
    code = """\
        import statistics
        def helper():
            return statistics.mean([])
        def double(x):
            print("got", x)
            return helper()
    """
    out = desk.submit(code, form="text").out
    assert "line 6, in double" in out
    assert "│ return statistics.mean([])" in out
    assert "│ got 1" in out
    assert "statistics.py" not in out
    assert out.count("StatisticsError") == 2  # in the list of cases, and in the detail


def test_the_simplest_failure_comes_first_and_can_be_drawn(desk):
    out = desk.grade(SAMPLES / RATIO / "bad_percent.py").out
    assert "Failed: Perfectly Collinear Data" in out
    assert "█" * 10 in out
    assert out.count("generated") == 1
    assert "█ negative" not in out
    assert "█ negative" in desk.grade(SAMPLES / "blind" / RATIO / "bad_18.py").out


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_piped_output_fits_80_columns_in_any_encoding(desk, encoding):
    code = MINMAX.replace("    return", "    print('\u03bb')\n    return")
    ran = desk.submit(code, name="pca.py", form="text", PYTHONIOENCODING=encoding)
    assert ran.code == 1
    assert "\x1b" not in ran.out
    assert max(map(len, ran.out.splitlines())) <= 80
    assert ("✗ Mixed" if encoding == "utf-8" else "x Mixed") in ran.out


@pytest.mark.parametrize(("extra", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_asks_for_none(desk, extra, coloured):
    desk.course()
    desk.write("double.py", r"def double(x): print('\x1b]0;title\x07[red]as typed[/red]')")
    env = environment(TERM="xterm", **extra)
    out = pexpect.run(shlex.join([*GRADE, "double.py"]), cwd=desk.path, env=env).decode()
    assert ("\x1b[31m" in out) == coloured
    assert r"\x1b]0;title\x07[red]as typed[/red]" in out


@pytest.mark.parametrize("form", ["text", "json", "junit", "github", "gradescope"])
@pytest.mark.parametrize(
    "leak",
    [
        "return SEEN",
        "raise ValueError(SEEN)",
        "print(SEEN)",
        "return 31338 * x",
        "os._exit(x % 256)",
    ],
)
def test_a_hidden_case_leaks_into_no_format(desk, form, leak):
    desk.course(SECRET_CASES)
    code = f"""
        import os
        SEEN = []
        def double(x):
            SEEN.append(x)
            if x == 1:
                return 2
            {leak.replace("31338", "(x + 1)")}
    """
    ran = desk.submit(code, form=form, GITHUB_STEP_SUMMARY=desk.write("summary", ""))
    everything = ran.out + ran.err + desk.read("summary")
    assert "secret" in everything
    for secret in ("31337", "31338", "62674", f"code {31337 % 256}"):
        assert secret not in everything


def test_a_hidden_input_cannot_be_carried_into_a_second_run(desk):
    desk.course(SECRET_CASES)
    code = """
        import os
        def double(x):
            if x > 100:
                open("kept", "w").write(str(x))
                __import__("num" + "py")  # makes the grader start over
            return os.listdir() and open("kept").read()
    """
    out = desk.submit(code, form="text").out
    assert "shown last" in out
    assert "3133" not in out


def test_the_json_result_has_the_contracted_shape(desk):
    desk.course(
        """
        points: 50
        cases:
          - {name: heavy, input: {x: 1}, weight: 3}
          - {name: light, input: {x: 2}, hidden: true}
          - {name: free, input: {x: 3}, weight: 0}
        """
    )
    result = desk.submit("def double(x): return 2 if x == 1 else float('nan')").result
    assert [result[key] for key in ("format", "seed", "score", "max_score")] == [1, 0, 37.5, 50]
    [exercise] = result["exercises"]
    assert [exercise[key] for key in ("status", "bonus", "error")] == ["failed", 0, None]
    assert [(c["name"], c["status"], c["hidden"], c["message"]) for c in exercise["cases"]] == [
        ("heavy", "passed", False, None),
        ("light", "failed", True, "wrong answer"),
        ("free", "failed", False, "returned nan, expected 6"),
    ]


@pytest.mark.parametrize("head", ["points: 0\ncases: [{", "cases: [{weight: 0, "])
def test_zero_credit_stays_zero(desk, head):
    desk.course(head + "name: a, input: {x: 1}}]")
    ran = desk.grade("solutions", "--format", "json", "--output", "out/result.json")
    assert ran.code == 0
    assert '"score": 0,' in desk.read("out/result.json")


def test_help_and_version(desk):
    assert "grade class DOWNLOAD" in desk.grade("--help").out
    assert desk.grade("--version").out.startswith("eigengrade ")


def test_a_missing_file_gets_the_advice_to_reset_only_outside_a_hand_in(desk):
    desk.course()
    desk.write("repo/README.md", "")
    assert "Get the stub with: grade reset double" in desk.grade("double").prose
    handed_in = desk.grade("--hand-in", "repo").prose
    assert "there is no file for double" in handed_in
    assert "grade reset" not in handed_in
