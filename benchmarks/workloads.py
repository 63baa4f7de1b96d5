"""The same cases and submissions, written out for each grader."""

import csv
import random
import shutil
from pathlib import Path

import numpy as np
import yaml

from grader.course.course import Course
from grader.exam.preparing import prepare
from grader.judge.forms import as_lists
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


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_yaml(path, document):
    write(path, yaml.safe_dump(document, default_flow_style=None, sort_keys=False))


def ten_cases(name):
    """The input and answer of the first ten cases with one right answer, which all can judge."""
    with Runner() as runner:
        cases = prepare(Course(str(ROOT), None).load(name), 0, runner).exercise.cases
    return [(as_lists(c.input), as_lists(c.expected)) for c in cases if not c.rule.ties][:10]


def write_course(folder, cases):
    (folder / "solutions").mkdir(parents=True)
    for name, chosen in cases.items():
        document = yaml.safe_load((ROOT / "cases" / f"{name}.yaml").read_text())
        del document["generate"]
        document["compare"]["atol"] = float(document["compare"]["atol"])
        document["cases"] = [
            {"name": f"case {number}", "input": arguments, "expected": expected}
            for number, (arguments, expected) in enumerate(chosen)
        ]
        write_yaml(folder / "cases" / f"{name}.yaml", document)
        shutil.copy(ROOT / "solutions" / f"{name}.py", folder / "solutions")


def rows(chosen):
    return [([*arguments.values()], expected) for arguments, expected in chosen]


def write_pytest(folder, cases):
    for name, chosen in cases.items():
        write(
            folder / f"test_{name}.py",
            f"import pytest\nfrom {name} import {name}\n{CHECKS[name]}\n"
            f"@pytest.mark.parametrize('arguments, expected', {rows(chosen)!r})\n"
            f"def test(arguments, expected):\n    check_{name}({name}, arguments, expected)\n",
        )


def write_otter(folder, cases):
    for name, chosen in cases.items():
        tests = "".join(
            f"@test_case()\ndef test_{i}({name}):\n    check_{name}({name}, *{row!r})\n"
            for i, row in enumerate(rows(chosen))
        )
        head = f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {name!r}\n"
        write(folder / f"{name}.py", head + CHECKS[name] + tests)


def write_learners(folder, size, files):
    """`files` gives the versions of each file. Learners take them in turn, each made distinct."""
    for name, versions in files.items():
        for number in range(size):
            code = f"{versions[number % len(versions)]}\nLEARNER = {number}\n"
            write(folder / f"learner{number:05}" / name, code)


def write_class(folder, size, verdicts):
    with (SAMPLES / "labels.tsv").open() as file:
        labels = [row for row in csv.DictReader(file, delimiter="\t") if row["verdict"] in verdicts]
    files = {
        f"{name}.py": [
            (SAMPLES / name / r["file"]).read_text() for r in labels if r["exercise"] == name
        ]
        for name in (RATIO, PCA)
    }
    write_learners(folder, size, files)


# Each of these writes FOLDER/course, FOLDER/pytest and FOLDER/class.


def large_case(folder):
    """One case of 10,000 x 100 floats, with its input and its answer in files."""
    code = "import numpy as np\n\ndef center(x):\n    return x - x.mean(axis=0)\n"
    write(folder / "course/solutions/center.py", code)
    write_learners(folder / "class", 1, {"center.py": [code]})
    x = np.random.default_rng(0).normal(size=(10_000, 100))
    np.save(given := folder / "course/x.npy", x)
    np.save(wanted := folder / "course/centered.npy", x - x.sum(axis=0) / len(x))
    case = "{name: large, input: {x: !array x.npy}, expected: !array centered.npy}"
    write(folder / "course/cases/center.yaml", f"cases: [{case}]\n")
    write(
        folder / "pytest/test_center.py",
        "import numpy as np\nfrom center import center\n\ndef test():\n"
        f"    actual, expected = center(np.load({str(given)!r})), np.load({str(wanted)!r})\n"
        "    np.testing.assert_allclose(actual, expected, 1e-6, 1e-8)\n",
    )


EIGHT = {
    "sigmoid": "1 / (1 + np.exp(-x))",
    "relu": "np.maximum(x, 0)",
    "center": "x - x.mean(axis=0)",
    "row_norms": "np.sqrt((x**2).sum(axis=1))",
    "gram": "x @ x.T",
    "softmax": "np.exp(x) / np.exp(x).sum(axis=1, keepdims=True)",
    "mean_square": "float((x**2).mean())",
    "largest": "x.argmax(axis=1)",
}


def eight_functions(folder, size):
    """One file of eight functions, with five cases each."""
    code = "import numpy as np\n" + "".join(
        f"\ndef {n}(x):\n    return {EIGHT[n]}\n" for n in EIGHT
    )
    write(folder / "course/solutions/hw.py", code)
    write_learners(folder / "class", size, {"hw.py": [code]})
    exec(code, functions := {})
    draw, table = random.Random(0), []
    for name in EIGHT:
        cases = []
        for number in range(5):
            x = [[round(draw.uniform(-2, 2), 2) for _ in range(3)] for _ in range(number + 2)]
            expected = np.asarray(functions[name](np.array(x))).tolist()
            cases.append({"name": f"case {number}", "input": {"x": x}, "expected": expected})
            table.append((name, x, expected))
        document = {"file": "hw.py", "arrays": ["x"], "cases": cases}
        write_yaml(folder / f"course/cases/{name}.yaml", document)
    write(
        folder / "pytest/test_hw.py",
        "import hw, numpy as np, pytest\n\n"
        f"@pytest.mark.parametrize('name, x, expected', {table!r})\n"
        "def test(name, x, expected):\n"
        "    assert np.allclose(getattr(hw, name)(np.array(x)), expected)\n",
    )


DRAW = """\
import numpy as np

def draw(n):
    np.random.seed(1)
    return np.unique(np.random.randint(0, 9, n))
"""


def seeded_draws(folder, size):
    """Five cases that use numpy.random and numpy.ma, which NumPy loads on first use."""
    write(folder / "course/solutions/draw.py", DRAW)
    write_learners(folder / "class", size, {"draw.py": [DRAW]})
    exec(DRAW, functions := {})
    table = [(n, functions["draw"](n).tolist()) for n in range(1, 6)]
    cases = [{"name": str(n), "input": {"n": n}, "expected": e} for n, e in table]
    write_yaml(folder / "course/cases/draw.yaml", {"cases": cases})
    write(
        folder / "pytest/test_draw.py",
        "import pytest\nfrom draw import draw\n\n"
        f"@pytest.mark.parametrize('n, expected', {table!r})\n"
        "def test(n, expected):\n    assert draw(n).tolist() == expected\n",
    )


STEP = """\
import torch

def step(weights, x, y):
    w = torch.tensor(weights, requires_grad=True)
    optimiser = torch.optim.SGD([w], lr=0.1)
    ((torch.tensor(x) @ w - torch.tensor(y)) ** 2).mean().backward()
    optimiser.step()
    return w.detach()
"""


def optimiser_step(folder, size):
    """One step of SGD in torch, with five cases."""
    write(folder / "course/solutions/step.py", STEP)
    write_learners(folder / "class", size, {"step.py": [STEP]})
    rng, chosen = np.random.default_rng(0), []
    for n in range(2, 7):
        w, x, y = (rng.normal(size=shape).round(2) for shape in (3, (n, 3), n))
        arguments = {"weights": w.tolist(), "x": x.tolist(), "y": y.tolist()}
        chosen.append((arguments, (w - 0.2 * x.T @ (x @ w - y) / n).tolist()))
    cases = [{"name": str(n), "input": a, "expected": e} for n, (a, e) in enumerate(chosen)]
    document = {"imports": ["torch"], "compare": {"atol": 1e-5}, "cases": cases}
    write_yaml(folder / "course/cases/step.yaml", document)
    write(
        folder / "pytest/test_step.py",
        "import pytest, torch\nfrom step import step\n\n"
        f"@pytest.mark.parametrize('arguments, expected', {rows(chosen)!r})\n"
        "def test(arguments, expected):\n"
        "    assert torch.allclose(step(*arguments), torch.tensor(expected), 0, 1e-5)\n",
    )
