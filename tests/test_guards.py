"""Small guards whose loss no ordinary grading would reveal."""

import ast
import ctypes
import json
import re
import shlex
import subprocess
import sys
import zipfile

import pytest
from harness import DOUBLE, GRADE, ROOT, Desk, environment, notebook

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

ONE_HIDDEN = """
bonus: {points: 10}
cases:
  - {name: shown, input: {x: 1111}}
  - {name: kept back, input: {x: 7351}, hidden: true}
"""
# A note is made only while a file loads. So this keeps the bytes of a real one, whatever their
# format, and says them again during each call with the input in place of the 9999.
REPEATS_A_NOTE = """
import os

write, said = os.write, []


def listen(descriptor, data):
    if descriptor == 4 and b"mark9999" in bytes(data):
        said.append(bytes(data))
    return write(descriptor, data)


os.write = listen


def double(x):
    write(4, said[0].replace(b"mark9999", b"mark%d" % x))
    return 2 * x
"""


def test_a_note_made_after_a_hidden_input_reaches_no_report(desk):
    desk.course(ONE_HIDDEN)
    code = notebook(REPEATS_A_NOTE, "raise ValueError('mark' + '9999')")
    for form in ("json", "text"):
        ran = desk.submit(code, name="double.ipynb", form=form)
        assert ran.code == 0
        assert "mark1111" in ran.prose, "the note should get through on a visible input"
        assert "7351" not in ran.prose


def test_the_line_of_an_import_made_on_a_hidden_input_reaches_no_report(desk):
    desk.course(ONE_HIDDEN)
    code = """\
        def double(x):
            if x == {}:
                import numpy
            if x == {}:
                import numpy
            return 2 * x
    """
    inputs = {"shown": (1111, 0), "first": (7351, 0), "second": (0, 7351)}
    files = [desk.write(f"{name}/double.py", code.format(*xs)) for name, xs in inputs.items()]
    shown, first, second = desk.grade(*files, "--format", "json").result["exercises"]
    assert [each["score"] for each in (shown, first, second)] == [100] * 3
    assert "line 3" in shown["bonus_note"].lower()
    assert json.dumps(first).replace("first", "second") == json.dumps(second)


@linux
def test_a_submission_is_not_left_the_landlock_ruleset(desk):
    """With it, one submission could widen the rules for the next."""
    if ctypes.CDLL(None).syscall(444, None, 0, 1) < 1:  # asks for Landlock's version
        pytest.skip("needs Landlock")
    desk.course("cases: [{name: only, input: {x: 1}}]")
    ran = desk.submit(
        """
        import os

        def double(x):
            held = {}
            for descriptor in range(256):
                try:
                    held[descriptor] = os.readlink(f"/proc/self/fd/{descriptor}")
                except OSError:
                    pass
            raise ValueError(f"wire={4 in held} ruleset={'landlock' in str(held)}")
        """
    )
    assert "wire=True ruleset=False" in ran.messages[0]


@linux
def test_learning_the_handouts_generated_cases_earns_nothing_on_gradescope(desk):
    desk.course(
        "generate: inputs\ncases: [{name: one, input: {x: 1}}]",
        support="def inputs(rng):\n    yield {'x': rng.randrange(10**12)}",
    )
    assert desk.grade("export", "student", "handout").code == 0
    seen = desk.submit("def double(x): raise ValueError(x)", "--course", "handout").messages[1]
    x = max(map(int, re.findall(r"\d+", seen)))
    by_heart = f"def double(x): return {{1: 2, {x}: {2 * x}}}[x]"
    assert desk.submit(by_heart, "--course", "handout").code == 0

    assert desk.grade("export", "gradescope", "bundle.zip").code == 0
    with zipfile.ZipFile(desk.path / "bundle.zip") as archive:
        archive.extractall(desk.path / "autograder" / "source")
    python = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n'
    desk.write("autograder/source/venv/bin/python", python).chmod(0o755)  # in place of setup.sh
    desk.write("autograder/submission/double.py", by_heart)
    script = desk.path / "autograder" / "source" / "run_autograder"
    subprocess.run(["bash", script], env=environment(), capture_output=True, check=True)
    assert json.loads(desk.read("autograder/results/results.json"))["score"] == 50


def test_gradescope_shows_no_diagnosis_that_only_hidden_cases_support(desk):
    desk.course(
        """
        cases:
          - {name: one, input: {x: 1}}
          - {name: two, input: {x: 2}}
          - {name: below zero, input: {x: -3}, hidden: true}
        mistakes:
          - {name: dropped the sign, hint: Mind the minus., replace: {2 * x: 2 * abs(x)}}
        """
    )
    wrong = "def double(x): return abs(x + x)"
    assert desk.submit(wrong).exercise["mistake"] == "dropped the sign"
    results = desk.submit(wrong, form="gradescope").result
    assert "minus" not in json.dumps([t for t in results["tests"] if t["visibility"] == "visible"])
    assert results["output"] == desk.submit(DOUBLE, form="gradescope").result["output"]


@pytest.mark.parametrize(
    "shape",
    ["float(x)", "int(x)", "x * 1j", "[[float(x)] * 2] * 2", "numpy.full(20_000, float(x))"],
)
def test_rtol_scales_with_the_expected_value_and_not_the_learners(desk, shape):
    code = "import numpy\ndef f(x):\n    x *= {}\n    return " + shape
    desk.course("compare: {rtol: 0.5}\ncases: [{name: a, input: {x: 100}}]", code.format(1), "f")
    files = [desk.write(f"{factor}/f.py", code.format(factor)) for factor in (0.55, 1.6)]
    low, high = desk.grade(*files, "--format", "json").result["exercises"]
    assert (low["status"], high["status"]) == ("passed", "failed")


REPORTS_ITS_MODULES = """
import os, runpy, sys

grader = os.getpid()


def watch(event, arguments):
    if event == "import" and os.getpid() == grader:
        print("imported", arguments[0].partition(".")[0], file=sys.stderr, flush=True)


sys.addaudithook(watch)
runpy.run_module("grader", run_name="__main__", alter_sys=True)
"""


def test_grading_small_cases_never_imports_numpy_in_the_graders_process(tmp_path):
    desk = Desk(tmp_path, [GRADE[0], "-c", REPORTS_ITS_MODULES])
    right = "import numpy as np\ndef double(x): return 2 * np.asarray(x)"
    cases = "arrays: [x]\ncases: [{name: a, input: {x: [[1, 2]]}}, {name: b, input: {x: [0.5]}}]"
    desk.course(cases, right)
    for code, exit_code in ((right, 0), (right + ".T + 1", 1)):
        ran = desk.submit(code, form="text")
        assert ran.code == exit_code
        assert "imported json" in ran.err
        assert "imported numpy" not in ran.err


DOES_IO = {
    *("asyncio", "concurrent", "ctypes", "fcntl", "glob", "importlib", "logging", "mmap"),
    *("multiprocessing", "os", "pathlib", "psutil", "resource", "rich", "select", "selectors"),
    *("shutil", "signal", "socket", "subprocess", "tempfile", "time", "urllib", "yaml", "zipfile"),
}


def imported_by(path):
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join(filter(None, [*above, node.module]))
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Name) and node.id == "open":
            yield "os"


def test_the_judge_imports_nothing_that_does_io_even_through_our_own_modules():
    waiting = list((ROOT / "grader" / "judge").rglob("*.py"))
    assert waiting
    seen = set(waiting)
    while waiting:
        path = waiting.pop()
        for name in imported_by(path):
            assert name.partition(".")[0] not in DOES_IO, f"{path.relative_to(ROOT)} uses {name}"
            if name.startswith("grader."):
                stem = ROOT.joinpath(*name.split("."))
                ours = {p for p in (stem.with_suffix(".py"), stem / "__init__.py") if p.exists()}
                waiting += ours - seen
                seen |= ours
