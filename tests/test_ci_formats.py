"""Each format is read back by a parser that shares no code with its writer."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest
from harness import DOUBLE, environment
from junitparser import JUnitXml
from markdown_it import MarkdownIt

CASES = """
bonus: {points: 5}
cases:
  - {name: "one <&>", input: {x: 1}}
  - {name: two, input: {x: 2}, weight: 2}
  - {name: three, input: {x: 3}, hidden: true}
"""
NASTY = r"""
def double(x):
    print("\0\x1b[2J]]></failure>\n::error::forged\n ##[error]forged\n````\n<img src=x>")
    if x == 2:
        raise ValueError("100%0A\r::warning::forged ##[group] <b> \ud800")
    return 2 * x
"""


@pytest.fixture(autouse=True)
def course(desk):
    desk.course(CASES)


def test_junit(desk):
    desk.submit(NASTY, "--output", "results.xml", form="junit")
    [suite] = JUnitXml.fromfile(str(desk.path / "results.xml"))
    assert (suite.name, suite.tests, suite.errors, suite.failures) == ("double", 3, 1, 0)
    assert [(case.name, case.is_passed) for case in suite] == [
        ("one <&>", True),
        ("two", False),
        ("three", True),
    ]
    [problem] = list(suite)[1].result
    assert "ValueError: 100%0A" in problem.message
    assert r"\x00\x1b[2J]]></failure>" in problem.text


def test_junit_counts_a_file_that_does_not_load_against_every_case(desk):
    [suite] = JUnitXml.fromstring(desk.submit("def double(", form="junit").out.encode())
    assert (suite.errors, suite.skipped) == (3, 0)


def workflow_commands(log):
    """What GitHub's runner would obey."""
    resume = None
    for line in re.split(r"\r\n|\r|\n", log):
        found = re.match(r"\s*::([\w-]+) ?(.*?)::(.*)", line) or re.search(
            r"##\[(\w+)()\](.*)", line
        )
        if found and resume in (None, found[1]):
            resume = found[3] if found[1] == "stop-commands" else None
            if found[1] in ("error", "warning", "notice", "group"):
                properties = (pair.split("=", 1) for pair in found[2].split(",") if pair)
                yield {key: unquote(value) for key, value in properties}, unquote(found[3])


def test_github_annotates_the_learners_line_and_obeys_nothing_else(desk):
    summary = desk.write("summary.md", "")
    ran = desk.submit(NASTY, name="a,b: c.py", form="github", GITHUB_STEP_SUMMARY=summary)
    [(properties, message), *suspects] = workflow_commands(ran.out)
    assert {each["file"] for each, _ in suspects} <= {"a,b: c.py"}
    assert properties == {"file": "a,b: c.py", "line": "5", "title": "double: 50 / 100"}
    assert "100%0A" in message
    page = MarkdownIt("commonmark").enable("table").render(desk.read("summary.md"))
    assert "<td>50 / 100</td>" in page
    assert "&lt;img" in page
    assert "<img" not in page


@pytest.mark.parametrize("form", ["text", "json", "junit", "gradescope"])
def test_no_other_format_can_forge_a_workflow_command(desk, form):
    out = desk.submit(NASTY, form=form).out
    assert "forged" in out
    assert list(workflow_commands(out)) == []


def test_gradescope(desk):
    results = desk.submit(DOUBLE, form="gradescope").result
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 105
    assert [test["max_score"] for test in results["tests"]] == [25, 50, 25, 0]
    assert [test["visibility"] for test in results["tests"][2:]] == ["after_published"] * 2
    failing_hidden = desk.submit("def double(x): return 2 * x * (x < 3)", form="gradescope").result
    assert (failing_hidden["score"], failing_hidden["output"]) == (75, results["output"])
    assert results["output_format"] == "text"


def test_a_hand_in_is_judged_by_the_instructors_course_alone(desk):
    desk.course("cases: [{name: easy, input: {x: 0}}]", name="../repo/cases/double", reference=None)
    desk.write("repo/solutions/double.py", DOUBLE)
    ran = desk.grade("--hand-in", ".", "--course", "..", "--format", "json", cwd="repo")
    assert (ran.code, ran.exercise["status"]) == (1, "missing")


def run_pytest(desk, *arguments, **env):
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(
        command, cwd=desk.path, env=environment(**env), capture_output=True, text=True
    )


def test_pytest_collects_each_case_and_never_imports_the_submission(desk):
    desk.write(
        "exercises/double.py",
        f"try: open({str(desk.path / 'imported')!r}, 'w')\n"
        "except OSError: pass\ndef double(x): return x * x",
    )
    for arguments in ([], ["exercises/double.py", "--showlocals"]):
        ran = run_pytest(desk, "--grade", "--junitxml=out.xml", *arguments)
        assert "2 failed, 1 passed" in ran.stdout
        assert "returned 1, expected 2" in ran.stdout
        assert "expected 6" not in ran.stdout
    assert not (desk.path / "imported").exists()
    assert "1 passed" in run_pytest(desk, "--grade", "exercises/double.py::double[two]").stdout
    assert "1 passed, 2 deselected" in run_pytest(desk, "--grade", "-k", "two").stdout


def test_without_its_flag_the_plugin_does_nothing(desk):
    desk.write(
        "test_own.py",
        """
        import sys
        def test_own():
            assert {m for m in sys.modules if m.startswith("grader.")} == {"grader.pytest_plugin"}
        """,
    )
    assert "1 passed" in run_pytest(desk).stdout


@pytest.mark.parametrize("form", ["json", "gradescope"])
def test_a_fault_still_comes_in_the_format_asked_for(desk, form):
    desk.write("cases/double.yaml", "cases: [")
    ran = desk.submit(DOUBLE, form=form)
    assert ran.code == 2
    assert "not valid YAML" in json.dumps(ran.result)
