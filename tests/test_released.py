"""What version 0.1.0 wrote still opens, and gets the same scores. See released/README.md."""

import csv
import json
import shutil

import pytest
from harness import ROOT

RELEASED = ROOT / "tests" / "released"
MAY_VARY = {"protections", "fingerprint"}
PROSE = {"notes", "message", "diagnosis", "error", "bonus_note"}


@pytest.fixture(autouse=True)
def copy(desk):
    shutil.copytree(RELEASED, desk.path, dirs_exist_ok=True)
    pointer = desk.read("workspace/eigengrade.json")
    course = json.dumps(str(desk.path / "course"))
    desk.write("workspace/eigengrade.json", pointer.replace('"@COURSE@"', course))


def assert_kept(old, new, where="result"):
    """Every old key is still there with its value. Keys may be added, and prose reworded."""
    if isinstance(old, dict):
        assert old.keys() <= new.keys(), where
        for key in old.keys() - MAY_VARY - PROSE:
            assert_kept(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{where}[{index}]")
    else:
        assert new == old, where


def recorded(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def scores(folder):
    with (folder / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        return {
            row["student"]: [round(float(row[key]), 2) for key in ("root", "top", "unit", "total")]
            for row in csv.DictReader(file)
        }


def test_the_course_still_passes_its_check(desk):
    ran = desk.grade("check", cwd="course")
    assert ran.code == 0, ran.prose


def test_a_hand_in_gets_the_same_json_result(desk):
    options = "--course", "course", "--seed", 7, "--format", "json"
    ran = desk.grade("--hand-in", "download/mistaken", *options)
    assert ran.code == 1
    assert_kept(recorded("result.json"), ran.result)


def test_the_handout_gives_the_same_scores(desk):
    folders = "download/right", "download/mistaken"
    ran = desk.grade("--course", "handout", *folders, "--format", "json")
    assert ran.code == 1
    assert_kept(recorded("handout.json"), ran.result)


def test_the_handouts_stubs_still_count_as_not_started(desk):
    exercises = desk.grade("--format", "json", cwd="handout").result["exercises"]
    assert [exercise["status"] for exercise in exercises] == ["not_started"] * 3


def test_the_workspace_gives_the_same_scores(desk):
    listed = desk.grade("list", cwd="workspace")
    assert listed.code == 0
    assert "5/10" in listed.out
    assert "44/40" in listed.out
    assert_kept(recorded("workspace.json"), desk.grade("--format", "json", cwd="workspace").result)


def test_init_on_the_workspace_keeps_the_learners_work(desk):
    assert desk.grade("init", "workspace", "--course", "course").code == 0
    for path in (RELEASED / "workspace" / "exercises").glob("*.py"):
        assert desk.read(f"workspace/exercises/{path.name}") == path.read_text(encoding="utf-8")


def test_the_class_folder_resumes_with_its_seed_and_the_same_scores(desk):
    (desk.path / "class" / "gradebook.csv").unlink()
    ran = desk.grade("class", "download", "--course", "course", "--out", "class")
    assert ran.code == 1, ran.prose
    assert scores(desk.path / "class") == scores(RELEASED / "class")
    for learner in scores(RELEASED / "class"):
        name = f"class/learners/{learner}.json"
        assert_kept(recorded(name), json.loads(desk.read(name)), learner)
