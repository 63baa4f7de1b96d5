"""The files that a course gives with `files`, and a learner's own modules."""

import zipfile

import numpy as np
import pytest
from batches import (
    assert_refused,
    assert_scores_everywhere,
    by_name,
    gradebook,
    make_places,
    said,
    write_all,
)
from harness import DOUBLE, DOUBLE_CASES, notebook

UTILS = "def times(a, b):\n    return sum(sorted(a for _ in range(b)))\n"
USES_BOTH = """
from utils import times

def double(x):
    with open("data/factor.txt") as file:
        return times(x, int(file.read()))
"""
GIVEN = "files: [utils.py, data/factor.txt]\n"
HELPERS = "def twice(x):\n    return 2 * x\n"
IMPORTS_HELPERS = "from helpers import twice\ndef double(x): return twice(x)\n"


@pytest.fixture
def given(desk):
    desk.course(GIVEN + DOUBLE_CASES, USES_BOTH)
    write_all(desk, {"utils.py": UTILS, "data/factor.txt": "2", "data/unlisted.txt": "2"})


def hand_in(desk, files):
    write_all(desk, files, "repo")
    return by_name(desk.grade("--hand-in", "repo", "--course", ".", "--format", "json"))["double"]


@pytest.mark.usefixtures("given")
def test_listed_files_can_be_read_and_imported_and_no_others(desk):
    assert_scores_everywhere(desk, {USES_BOTH: 100, USES_BOTH.replace("factor", "unlisted"): 0})


@pytest.mark.usefixtures("given")
def test_workspaces_handouts_and_bundles_carry_the_listed_files(desk):
    for place in make_places(desk)[1:]:
        assert desk.read(f"{place}/utils.py") == UTILS
        assert [path.name for path in (desk.path / place / "data").iterdir()] == ["factor.txt"]
    assert desk.grade("export", "gradescope", "bundle.zip").code == 0
    with zipfile.ZipFile(desk.path / "bundle.zip") as archive:
        assert {"course/utils.py", "course/data/factor.txt"} <= set(archive.namelist())


@pytest.mark.usefixtures("given")
def test_the_graded_copy_of_a_given_file_is_the_instructors(desk):
    theirs = {"utils.py": "def times(a, b): return 0", "data/factor.txt": "9"}
    assert hand_in(desk, theirs | {"double.py": USES_BOTH})["score"] == 100
    make_places(desk)
    write_all(desk, theirs | {"exercises/double.py": USES_BOTH}, "workspace")
    write_all(desk, theirs, "workspace/exercises")
    assert desk.grade("double", cwd="workspace").code == 0


@pytest.mark.usefixtures("given")
def test_a_submission_cannot_change_a_given_file_for_the_next(desk):
    desk.write("a/double.py", "open('data/factor.txt', 'w').write('9')\n" + DOUBLE)
    desk.write("b/double.py", USES_BOTH)
    _, second = desk.grade("a/double.py", "b/double.py", "--format", "json").result["exercises"]
    assert (second["score"], desk.read("data/factor.txt")) == (100, "2")


@pytest.mark.usefixtures("given")
def test_forbid_does_not_cover_a_given_file(desk):
    desk.course("forbid: [sorted, loops]\n" + GIVEN + DOUBLE_CASES, USES_BOTH)
    assert_scores_everywhere(desk, {USES_BOTH: 100, UTILS + "def double(x): return times(x, 2)": 0})


@pytest.mark.usefixtures("given")
def test_a_class_is_graded_again_when_a_given_file_changes(desk):
    write_all(desk, {"one/double.py": USES_BOTH, "two/double.py": DOUBLE}, "download")
    assert desk.grade("class", "download", "--out", "out").code == 0
    desk.write("data/factor.txt", "3")
    desk.grade("class", "download", "--out", "out")
    assert [float(row["double"]) for row in gradebook(desk)] == [100, 0]


@pytest.mark.parametrize(
    "listed",
    [
        "data/absent.csv",
        "solutions/double.py",
        "cases/double.yaml",
        "data/../solutions/double.py",
        "solutions",
        "link.py",
        "linked",
        "secret/hidden.npy",
        "secret",
        "answers/expected.npy",
        "../outside.txt",
    ],
)
def test_what_is_missing_or_secret_may_not_be_listed(desk, listed):
    files = {"data/fine.txt": "", "secret/.keep": "", "answers/.keep": "", "linked/.keep": ""}
    write_all(desk, files | {"solutions/double.py": DOUBLE, "../outside.txt": ""}, "course")
    course = desk.path / "course"
    np.save(course / "secret" / "hidden.npy", [1, 2])
    np.save(course / "answers" / "expected.npy", [6])
    for link in ("link.py", "linked/inner.py"):
        (course / link).symlink_to(course / "solutions" / "double.py")
    cases = """\
        title: Double
        files: [{}]
        cases:
          - {{name: a, input: {{x: !array [3]}}, expected: !array answers/expected.npy}}
          - {{name: b, input: {{x: !array secret/hidden.npy}}, hidden: true}}
    """
    desk.write("course/cases/double.yaml", cases.format("data/fine.txt"))
    assert desk.grade("solutions/double.py", cwd="course").code == 0
    desk.write("course/cases/double.yaml", cases.format(listed))
    assert_refused(desk.grade("solutions/double.py", cwd="course"), r"double\.yaml:2\b")
    assert_refused(desk.grade("export", "student", "../handout", cwd="course"))
    assert not (desk.path / "handout").exists()


@pytest.mark.parametrize(
    "files",
    [
        {"double.py": IMPORTS_HELPERS, "helpers.py": HELPERS},
        {"double.ipynb": notebook(IMPORTS_HELPERS), "helpers.py": HELPERS},
        {
            "double.py": "def double(x):\n    import mine\n    return mine.twice(x)",
            "mine.py": HELPERS,
        },
        {"double.py": IMPORTS_HELPERS, "helpers.py": "from base import *", "base.py": HELPERS},
    ],
    ids=["script", "notebook", "inside the function", "one through another"],
)
def test_a_learners_own_module_can_be_imported_under_every_command(desk, files):
    desk.course()
    for folder in ("exercises", "download/one", "download/two"):
        write_all(desk, files, folder)
    assert desk.grade("double").code == 0
    assert desk.grade(f"exercises/{next(iter(files))}").code == 0
    assert hand_in(desk, files)["score"] == 100
    assert desk.grade("class", "download", "--out", "out").code == 0


@pytest.mark.parametrize(
    ("helpers", "score", "word"),
    [
        (HELPERS, 110, ""),
        ("import numpy\n" + HELPERS, 100, ""),
        ("def twice(x): return 2 * sorted([x])[0]", 0, "forbid"),
        ("def twice(x):\n    import yaml\n    return 2 * x", 0, "not allowed"),
    ],
    ids=["plain", "numpy", "forbidden", "refused import"],
)
def test_a_learners_own_module_is_held_to_the_same_rules(desk, helpers, score, word):
    desk.course("bonus: {points: 10}\nforbid: [sorted]\n" + DOUBLE_CASES)
    result = hand_in(desk, {"double.py": IMPORTS_HELPERS, "helpers.py": helpers})
    assert result["score"] == score
    if word:
        assert word in said(result)


def test_a_change_in_a_learners_own_module_is_noticed(desk):
    desk.course()
    folders = "exercises", "download/one", "download/two"
    for helpers, standing, code in ((HELPERS, "passed", 0), ("twice = abs", "failed", 1)):
        for folder in folders:
            write_all(desk, {"double.py": IMPORTS_HELPERS, "helpers.py": helpers}, folder)
        assert standing in desk.grade("list").out
        assert desk.grade("class", "download", "--out", "out").code == code


def test_a_module_that_first_loads_on_a_hidden_input_tells_no_report_of_it(desk):
    desk.course(DOUBLE_CASES + "  - {name: kept, input: {x: 7351}, hidden: true}\n")
    late = "import os\nraise ValueError(os.environ['SEEN'])\n" + HELPERS
    code = """
        import os

        def double(x):
            if x < 9:
                return 2 * x
            os.environ["SEEN"] = str(x)
            import late
            return late.twice(x)
    """
    assert hand_in(desk, {"double.py": code, "late.py": HELPERS})["score"] == 100
    assert "7351" not in str(hand_in(desk, {"late.py": late}))


@pytest.mark.parametrize(
    ("files", "copier"),
    [
        ({"one/double.py": IMPORTS_HELPERS, "one/helpers.py": HELPERS}, "two/double.py"),
        ({"one.py": HELPERS + "def double(x): return twice(x)"}, "two.py"),
    ],
    ids=["a folder each", "a file each"],
)
def test_another_learners_files_can_never_be_imported(desk, files, copier):
    desk.course()
    module = "one" if "one.py" in files else "helpers"
    write_all(desk, files | {copier: IMPORTS_HELPERS.replace("helpers", module)}, "download")
    desk.grade("class", "download", "--out", "out", "--jobs", 1)
    assert {r["student"]: float(r["double"]) for r in gradebook(desk)} == {"one": 100, "two": 0}


def test_solutions_can_be_imported_only_when_they_are_what_is_graded(desk):
    desk.course(reference=IMPORTS_HELPERS)
    desk.write("solutions/helpers.py", HELPERS)
    assert desk.grade("solutions/double.py").code == 0
    for module in ("helpers", "solutions.helpers"):
        for name in ("double.py", "exercises/double.py"):
            ran = desk.submit(IMPORTS_HELPERS.replace("helpers", module), name=name)
            assert ran.exercise["score"] == 0
