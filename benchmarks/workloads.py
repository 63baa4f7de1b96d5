"""The same PCA cases and submissions, written out for each grader."""

import csv
import json
import shutil
from pathlib import Path

import yaml
from grader.grading.exam import prepare

from grader.course.folder import Course
from grader.run.runner import Runner

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
RATIO, PCA = "pca_explained_variance_ratio", "pca"

CHECK = """\
import numpy as np

def check_pca(pca, arguments, expected):
    actual, expected = np.asarray(pca(np.array(arguments[0]), arguments[1])), np.array(expected)
    assert actual.shape == expected.shape
    assert np.allclose(actual * np.sign((actual * expected).sum(axis=0)), expected, 0, 5.1e-5)
"""
CHECK_RATIO = """\
def check_pca_explained_variance_ratio(ratio, arguments, expected):
    actual = ratio(*arguments)
    assert len(actual) == len(expected)
    assert all(abs(a - e) <= 1e-7 for a, e in zip(actual, expected))
"""
CHECKS = {PCA: CHECK, RATIO: CHECK_RATIO}


def ten_cases(name):
    """The first ten cases with one right answer, so that every grader can judge them."""
    with Runner() as runner:
        cases = prepare(Course(str(ROOT), None).load(name), 0, runner).exercise.cases
    return [case for case in cases if not case.rule.ties][:10]


def write_course(folder, cases):
    for part in ("cases", "solutions"):
        (folder / part).mkdir(parents=True)
    for name, chosen in cases.items():
        table = yaml.safe_load((ROOT / "cases" / f"{name}.yaml").read_text())
        del table["generate"]
        table["compare"]["atol"] = float(table["compare"]["atol"])
        stored = (json.loads(json.dumps([case.input, case.expected])) for case in chosen)
        table["cases"] = [
            {"name": f"case {i}", "input": arguments, "expected": expected}
            for i, (arguments, expected) in enumerate(stored)
        ]
        text = yaml.safe_dump(table, default_flow_style=None, sort_keys=False)
        (folder / "cases" / f"{name}.yaml").write_text(text)
        shutil.copy(ROOT / "solutions" / f"{name}.py", folder / "solutions")


def rows(chosen):
    return [([*case.input.values()], case.expected) for case in chosen]


def write_pytest(folder, cases):
    folder.mkdir()
    for name, chosen in cases.items():
        (folder / f"test_{name}.py").write_text(
            f"import pytest\nfrom {name} import {name}\n{CHECKS[name]}\n"
            f"@pytest.mark.parametrize('arguments, expected', {rows(chosen)!r})\n"
            f"def test(arguments, expected):\n    check_{name}({name}, arguments, expected)\n"
        )


def write_otter(folder, cases):
    folder.mkdir()
    for name, chosen in cases.items():
        tests = "".join(
            f"@test_case()\ndef test_{i}({name}):\n    check_{name}({name}, *{row!r})\n"
            for i, row in enumerate(rows(chosen))
        )
        head = f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {name!r}\n"
        (folder / f"{name}.py").write_text(head + CHECKS[name] + tests)


def write_class(folder, size, verdicts):
    """Learners who cycle through the labelled samples, each made distinct by a constant."""
    with (SAMPLES / "labels.tsv").open() as file:
        labels = [row for row in csv.DictReader(file, delimiter="\t") if row["verdict"] in verdicts]
    for name in (RATIO, PCA):
        kinds = [(SAMPLES / name / r["file"]).read_text() for r in labels if r["exercise"] == name]
        for number in range(size):
            home = folder / f"learner{number:05}"
            home.mkdir(parents=True, exist_ok=True)
            (home / f"{name}.py").write_text(f"{kinds[number % len(kinds)]}\nLEARNER = {number}\n")
