"""Each course in examples/, from its proof to a graded class."""

import csv
import shutil
import zipfile
from importlib.util import find_spec
from typing import NamedTuple

import pytest
from harness import ROOT, notebook


class Example(NamedTuple):
    name: str
    points: float
    slips: dict[str, str]  # edits of the solutions
    failing: dict[str, float]  # with these, each exercise that fails and its score


EXAMPLES = [
    Example(
        "notebook_homework",
        points=100,
        slips={"np.ones(len(X))": "np.full(len(X), 2) + X[:, 0]"},
        failing={"add_bias": 0},
    ),
    Example(
        "autodiff",
        points=100,
        slips={"return a * b": "return a + b", "dscores.sum(axis=0)": "dscores.sum()"},
        failing={"multiply_forward": 0, "dense_backward": 20},
    ),
    Example(
        "torch_module",
        points=100,
        slips={"velocity.mul_(self.beta)": "velocity"},
        failing={"momentum": 25},
    ),
]


@pytest.fixture(params=EXAMPLES, ids=lambda each: each.name)
def example(request, desk):
    if request.param.name == "torch_module" and not find_spec("torch"):
        pytest.skip("needs torch")
    shutil.copytree(ROOT / "examples" / request.param.name, desk.path / "course")
    return request.param


def python_files(folder):
    return {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*.py")}


def hand_in(desk, folder, slips):
    for path, code in python_files(desk.path / "course" / "solutions").items():
        for old, new in slips.items():
            code = code.replace(old, new)
        if path == "ridge.py":
            cells = "%matplotlib inline", *code.split("\n\n\n"), "best_penalty"
            desk.write(f"{folder}/Homework 1.ipynb", notebook(*cells))
        else:
            desk.write(f"{folder}/{path}", code)


def failing(ran):
    assert not ran.result["faults"]
    return {e["name"]: e["score"] for e in ran.result["exercises"] if e["status"] != "passed"}


def test_check_proves_it(desk, example):
    ran = desk.grade("check", cwd="course")
    assert ran.code == 0, ran.prose
    assert "paste" not in ran.prose


def test_a_workspace_starts_with_the_stubs_and_nothing_begun(desk, example):
    assert desk.grade("init", "work", "--course", "course").code == 0
    stubs = python_files(desk.path / "course" / "exercises")
    assert python_files(desk.path / "work" / "exercises") == stubs
    ran = desk.grade("--format", "json", cwd="work")
    assert {each["status"] for each in ran.result["exercises"]} == {"not_started"}


def test_the_handout_tells_right_from_wrong(desk, example):
    assert desk.grade("export", "student", "../handout", cwd="course").code == 0
    assert not (desk.path / "handout" / "solutions").exists()
    hand_in(desk, "handout/exercises", {})
    assert failing(desk.grade("--format", "json", cwd="handout")) == {}
    hand_in(desk, "handout/exercises", example.slips)
    assert failing(desk.grade("--format", "json", cwd="handout")).keys() >= example.failing.keys()


def test_the_autograder_charges_each_mistake_once(desk, example):
    assert desk.grade("export", "gradescope", "../bundle.zip", cwd="course").code == 0
    with zipfile.ZipFile(desk.path / "bundle.zip") as bundle:
        bundle.extractall(desk.path / "source")
    hand_in(desk, "submission", example.slips)
    arguments = "--course", "course", "--hand-in", "../submission", "--format", "json"
    ran = desk.grade(*arguments, cwd="source")
    assert failing(ran) == pytest.approx(example.failing)


def test_a_class_gets_its_scores(desk, example):
    hand_in(desk, "download/right", {})
    hand_in(desk, "download/wrong", example.slips)
    ran = desk.grade("class", "download", "--course", "course", "--out", "graded")
    assert ran.code in (0, 1), ran.prose
    right, wrong = csv.DictReader(desk.read("graded/gradebook.csv").lstrip("\ufeff").splitlines())
    names = [path.stem for path in (desk.path / "course" / "cases").glob("*.yaml")]
    assert sum(float(right[name]) for name in names) == example.points
    lower = {name: float(wrong[name]) for name in names if wrong[name] != right[name]}
    assert lower == example.failing
