"""Times each other interface on an input and on one ten times its size."""

import json
import os
import random
import sys
import tempfile
from pathlib import Path

import numpy as np
import workloads
from measure import PATH, peak_mb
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


def one_exercise(spec, reference, wrong):
    write("cases/e.yaml", spec)
    write("solutions/e.py", reference)
    write("wrong/e.py", wrong)


def scripts(size):
    """A class with state, driven by a script of `size` lines."""
    code = "class Total:\n    sum = 0\n    def add(self, x):\n        self.sum {} x\n"
    code += "        return self.sum\n"
    steps = "".join(f"  seen.append(total.add(x + {n}))\n" for n in range(size))
    script = f"run: |\n  total, seen = Total(), []\n{steps}  return seen\n"
    listed = "".join(f"  - {{name: c{n}, input: {{x: {n}}}}}\n" for n in range(10))
    one_exercise(f"function: Total\n{script}cases:\n{listed}", code.format("+="), code.format("="))


def package(size):
    """An answer that imports `size` modules of the learner's own."""
    one_exercise(
        "function: f\ncases: [{name: a, input: {x: 1}}, {name: b, input: {x: 2}}]",
        f"def f(x):\n    return {size} * x\n",
        "".join(f"from parts.m{n} import g{n}\n" for n in range(size))
        + f"def f(x):\n    return sum(g(x) for g in [{', '.join(f'g{n}' for n in range(size))}])\n",
    )
    write("wrong/parts/__init__.py", "")
    for n in range(size):
        write(f"wrong/parts/m{n}.py", f"def g{n}(x):\n    return {'x' if n else '-x'}\n")


def data_file(size):
    code = "def f(n):\n    with open('data/rows.csv') as file:\n        return len(file.read({}))\n"
    listed = "cases: [{name: a, input: {n: 5}}, {name: b, input: {n: -1}}]"
    one_exercise(f"function: f\nfiles: [data]\n{listed}", code.format("n"), code.format("-n"))
    write("data/rows.csv", "0.125,0.5\n" * 100_000 * size)


def images(size):
    code = "def f(x):\n    return x[{}:].sum(axis=0, dtype='int64')\n"
    spec = "function: f\ncases: [{name: all, input: {x: !array images.npy}}]"
    one_exercise(spec, code.format(0), code.format(1))
    np.save("images.npy", np.random.default_rng(0).integers(0, 256, (size, 784), np.uint8))


def roster(size):
    """A Canvas class with an adjustment for each learner, matched by name."""
    course(cases=3)
    words = [a + b + c for a in "bdfghklmnprstvz" for b in ("an", "el", "io") for c in "aeoyu"]
    names = [(words[n % len(words)], words[n // len(words)] + "son") for n in range(size)]
    sheet = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework (77)\n    Points Possible,,,,,100\n"
    )
    adjustments = "student,add,comment\n"
    for n, (first, last) in enumerate(names, 1000):
        write(f"class/{last}{first}_{n}_{n + 900_000}_e0.py", f"{CENTER.format(0)}# {n}\n")
        sheet += f'"{last.title()}, {first.title()}",{n},s{n},u{n},A,\n'
        adjustments += f"{first.title()} {last.title()},-5,Late\n"
    write("roster.csv", sheet)
    write("out/adjustments.csv", adjustments)


PCA_ONLY = f"--exercise {workloads.PCA} --exercise {workloads.RATIO}"
JOBS = [
    ("notebook cells", 100, notebook, ["work.ipynb"]),
    (
        "exercises",
        10,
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
    ("images of 784 bytes", 6000, images, ["solutions", "wrong"]),
    ("lines of script", 100, scripts, ["solutions", "wrong", "check"]),
    ("modules", 15, package, ["wrong/e.py"]),
    ("MB of data", 10, data_file, ["solutions", "wrong", "export student out"]),
    ("learners, half wrong", 30, whole_class, [f"class class --out out {PCA_ONLY}"]),
    ("adjusted learners", 200, roster, ["class class --roster roster.csv --out out"]),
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
                        "{:.2f} s, {:.0f} MB".format(*peak_mb(start + command.split(), **PATH))
                    )
                os.chdir(workloads.ROOT)
        for command, (small, large) in figures.items():
            shown = (
                command if command.startswith("pytest") else f"grade {command.split(' --out')[0]}"
            )
            print(f"| `{shown}` | {size:,} {unit} | {small} | {large} |", flush=True)


if __name__ == "__main__":
    main()
