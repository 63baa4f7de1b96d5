"""Times each other interface on an input and on one ten times its size."""

import json
import os
import random
import sys
import tempfile
from pathlib import Path

import workloads
from measure import peak_mb
from workloads import SAMPLES

GRADE = [sys.executable, "-m", "grader"]
CENTER = "import numpy as np\ndef f(x):\n    return x - x.mean(axis={})\n"


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def course(exercises=1, cases=10, rows=3, columns=3):
    draw = random.Random(0).random
    for n in range(exercises):
        matrices = (
            [[round(draw(), 6) for _ in range(columns)] for _ in range(rows)] for _ in range(cases)
        )
        listed = "".join(f"  - {{name: c{i}, input: {{x: {x}}}}}\n" for i, x in enumerate(matrices))
        write(f"cases/e{n}.yaml", f"function: f\narrays: [x]\ncases:\n{listed}")
        write(f"solutions/e{n}.py", CENTER.format(0))
        write(f"exercises/e{n}.py", "def f(x): pass")
    write("wrong/e0.py", CENTER.format(None))


def notebook(size):
    cells = [f"%time x{n} = 1\ny{n} = [{n}] * 9\nplt.plot(y{n})" for n in range(size)]
    cells.append((SAMPLES / "pca" / "ok_eigh.py").read_text())
    listed = [{"cell_type": "code", "source": cell, "outputs": ["x" * 10_000]} for cell in cells]
    write("work.ipynb", json.dumps({"cells": listed}))


def whole_class(size):
    workloads.write_class(Path("class"), size, ["pass", "fail"])


def exercises(size):
    course(exercises=size)


def cases(size):
    course(cases=size)


def matrix(size):
    course(cases=1, rows=size, columns=100)


PCA_ONLY = f"--exercise {workloads.PCA} --exercise {workloads.RATIO}"
JOBS = [
    ("notebook cells", 100, notebook, ["work.ipynb"]),
    (
        "exercises",
        20,
        exercises,
        [
            "solutions/e0.py",
            "solutions",
            "list",
            "check",
            "export student out",
            "export gradescope out.zip",
        ],
    ),
    (
        "cases",
        100,
        cases,
        [
            *(
                f"wrong --format {form}"
                for form in ("text", "json", "junit", "github", "gradescope")
            ),
            "pytest --grade wrong",
        ],
    ),
    ("rows of 100 columns", 1000, matrix, ["solutions", "wrong", "export student out"]),
    ("learners", 2000, whole_class, [f"class class --out out {PCA_ONLY}"]),
]


def main():
    print("| Command | Input | Small | Ten times that |\n|---|---|---|---|")
    for unit, size, build, commands in JOBS:
        if sys.argv[1:] and unit.split()[0] not in sys.argv[1:]:
            continue
        figures = {command: [] for command in commands}
        for scale in (size, 10 * size):
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                build(scale)
                for command in commands:
                    start = [sys.executable, "-m"] if command.startswith("pytest") else GRADE
                    figures[command].append(
                        "{:.2f} s, {:.0f} MB".format(*peak_mb(start + command.split()))
                    )
                os.chdir(workloads.ROOT)
        for command, (small, large) in figures.items():
            shown = (
                command if command.startswith("pytest") else f"grade {command.split(' --out')[0]}"
            )
            print(f"| `{shown}` | {size:,} {unit} | {small} | {large} |", flush=True)


if __name__ == "__main__":
    main()
