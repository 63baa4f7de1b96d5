"""Which course a command uses, and which files it may overwrite."""

import json
import zipfile

import pytest
from batches import assert_refused, gradebook, write_all
from harness import DOUBLE, DOUBLE_CASES, ROOT

EASY = "cases: [{name: easy, input: {x: [1]}, expected: 0}]"
LAZY = "def softmax(x):\n    return 0\n"
TRIPLE = "def triple(x):\n    return 3 * x\n"
OWN_CASES = {"cases/softmax.yaml": EASY, "exercises/softmax.py": LAZY}
OWN_POINTER = {
    "eigengrade.json": '{"format": 1, "course": "mine"}',
    "mine/cases/softmax.yaml": EASY,
    "exercises/softmax.py": LAZY,
}


def stubs(folder):
    return sorted(path.stem for path in (folder / "exercises").glob("*.py"))


@pytest.mark.parametrize(
    ("files", "cwd", "folder"),
    [
        (OWN_CASES, "clone", "."),
        (OWN_CASES, "clone/exercises", ".."),
        (OWN_POINTER, "clone", "."),
    ],
    ids=["its cases", "from below", "its workspace file"],
)
def test_a_course_inside_the_hand_in_is_used_only_if_it_is_named(desk, files, cwd, folder):
    write_all(desk, files, "clone")
    ran = desk.grade("--hand-in", folder, "--format", "json", cwd=cwd)
    assert (ran.code != 0, ran.result["score"]) == (True, 0)
    named = desk.grade("--hand-in", folder, "--course", folder, "--format", "json", cwd=cwd)
    assert (named.code, named.result["score"]) == (0, 100)


@pytest.mark.parametrize(("cwd", "download"), [("all/one", ".."), ("all/one/exercises", "../..")])
def test_a_class_is_never_graded_by_one_learners_course(desk, cwd, download):
    for learner in ("one", "two"):
        write_all(desk, OWN_CASES, f"all/{learner}")
    ran = desk.grade("class", download, "--out", desk.path / "out", cwd=cwd)
    assert ran.code == 2 or {float(row["total"]) for row in gradebook(desk)} == {0}


@pytest.mark.parametrize("name", ["pca", "softmax"])
def test_a_class_run_above_its_course_does_not_take_the_built_in_one_in_silence(desk, name):
    right = DOUBLE.replace("double", name)
    write_all(desk, {f"cases/{name}.yaml": DOUBLE_CASES, f"solutions/{name}.py": right}, "stats101")
    write_all(desk, {f"one/{name}.py": right, f"two/{name}.py": right}, "download")
    ran = desk.grade("class", "download", "--out", "out")
    word = {0: "stats101", 1: "built-in", 2: "--course"}[ran.code]
    assert word in ran.prose


def test_a_class_run_says_its_course_and_its_exercises(desk):
    write_all(desk, {"cases/double.yaml": DOUBLE_CASES, "solutions/double.py": DOUBLE}, "stats101")
    write_all(desk, {"one/double.py": DOUBLE, "two/double.py": DOUBLE}, "download")
    ran = desk.grade("class", "download", "--out", "out", "--course", "stats101")
    assert ran.code == 0
    assert "stats101" in ran.prose
    assert "double" in ran.prose


@pytest.mark.parametrize(("cwd", "folder"), [(".", "ws"), ("cases", "../ws"), (".", "a/b/ws")])
def test_init_inside_a_course_makes_a_workspace_of_that_course(desk, cwd, folder):
    desk.course()
    assert desk.grade("init", folder, cwd=cwd).code == 0
    workspace = desk.path / cwd / folder
    assert stubs(workspace) == ["double"]
    (workspace / "exercises" / "double.py").write_text(DOUBLE)
    assert desk.grade(cwd=workspace).code == 0


@pytest.mark.parametrize("before", [[], ["--course", "old"]], ids=["built-in", "another"])
def test_init_with_another_course_takes_it_or_refuses(desk, before):
    write_all(desk, {"cases/double.yaml": DOUBLE_CASES, "solutions/double.py": DOUBLE}, "old")
    write_all(desk, {"cases/triple.yaml": DOUBLE_CASES, "solutions/triple.py": TRIPLE}, "new")
    assert desk.grade("init", "ws", *before).code == 0
    ran = desk.grade("init", "ws", "--course", "new")
    if ran.code == 0:
        assert "triple" in stubs(desk.path / "ws")
        assert "triple" in desk.grade("list", cwd="ws").out
    else:
        assert_refused(ran, "course")


@pytest.mark.parametrize(
    ("name", "content", "form"),
    [
        ("cases/double.yaml", DOUBLE_CASES, "text"),
        ("eigengrade.json", json.dumps({"format": 1, "course": None}), "json"),
        ("pyproject.toml", '[project]\nname = "mine"\n', "junit"),
        ("data/train.csv", "x,y\n1,2\n", "json"),
    ],
    ids=["a case file", "a workspace file", "settings", "data"],
)
def test_output_does_not_overwrite_what_is_no_report(desk, name, content, form):
    desk.course()
    desk.write(name, content)
    ran = desk.submit(DOUBLE, "--output", name, form=form)
    assert desk.read(name) == content
    assert_refused(ran)


def test_output_overwrites_an_earlier_report_of_any_format(desk):
    desk.course()
    reports = []
    for form in ("json", "text", "junit", "gradescope", "github", "json"):
        assert desk.submit(DOUBLE, "--output", "report", form=form).code == 0
        reports.append(desk.read("report"))
    assert (len(set(reports)), reports[0]) == (5, reports[-1])


@pytest.mark.parametrize("extra", ["README.md", "setup.sh"])
def test_export_overwrites_its_own_bundle_but_not_a_backup_of_the_project(desk, extra):
    desk.course()
    with zipfile.ZipFile(desk.path / "backup.zip", "w") as archive:
        for path in (ROOT / "grader").rglob("*.py"):
            archive.write(path, path.relative_to(ROOT))
        archive.writestr(extra, "# the only copy\n")
    before = (desk.path / "backup.zip").read_bytes()
    assert_refused(desk.grade("export", "gradescope", "backup.zip"))
    assert (desk.path / "backup.zip").read_bytes() == before
    assert [desk.grade("export", "gradescope", "bundle.zip").code for _ in range(2)] == [0, 0]
