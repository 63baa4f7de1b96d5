"""Times what a learner waits for: `grade(fn)`, a save in `grade watch`, and `grade list`.

Run it with the Python of an install that has the `test` and `libraries` extras.
"""

import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
import psutil
from jupyter_client.manager import start_new_kernel
from measure import PATH, seconds

GRADE = [sys.executable, "-m", "grader"]
ROUNDS = 20
EXERCISES = 42
LAYER = """\
import torch

def layer(x, w):
    return torch.relu(x @ w) + {}
"""
SOFTMAX = """\
import numpy as np

def softmax(x):
    e = np.exp(x - np.max(x))
    return e / e.sum() + {}
"""
GENERATORS = {
    "softmax": "import numpy as np\ndef inputs(rng):\n    for n in range(2, 22):\n"
    "        yield {'x': np.array([rng.gauss(0, 1) for _ in range(n)])}\n",
    "layer": "import torch\ndef inputs(rng):\n    for n in range(2, 22):\n"
    "        yield {'x': torch.randn(n, 8), 'w': torch.randn(8, 4)}\n",
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def make_course(root):
    """Forty-two exercises, of which one is on NumPy and one on torch."""
    inputs = {"softmax": "{x: !array [1.0, 2]}", "layer": "{x: !tensor [1.0], w: !tensor [[2.0]]}"}
    for name, code, library in ("softmax", SOFTMAX, "numpy"), ("layer", LAYER, "torch"):
        cases = f"cases: [{{name: small, input: {inputs[name]}}}]"
        write(root / f"cases/{name}.yaml", f"imports: [{library}]\ngenerate: inputs\n{cases}")
        write(root / f"cases/{name}.py", GENERATORS[name])
        write(root / f"solutions/{name}.py", code.format(0))
    cases = "".join(f"  - {{name: case {x}, input: {{x: {x}}}}}\n" for x in range(10))
    for n in range(EXERCISES - 2):
        write(root / f"cases/times_{n}.yaml", f"cases:\n{cases}")
        write(root / f"solutions/times_{n}.py", f"def times_{n}(x):\n    return {n} * x\n")


def row(what, times):
    print(f"| {what} | {statistics.median(times) * 1000:.0f} ms | {max(times) * 1000:.0f} ms |")


def live(work, name, code):
    manager, client = start_new_kernel(cwd=str(work))

    def timed(offset):
        printed = []
        cell = (
            f"{code.format(offset)}\nfrom time import perf_counter\nfrom grader import grade\n"
            f"started = perf_counter(); result = grade({name})\n"
            "print([perf_counter() - started, int(result.passed)])"
        )
        client.execute_interactive(
            cell, output_hook=lambda message: printed.append(message["content"].get("text", ""))
        )
        elapsed, passed = json.loads("".join(printed))
        assert passed == (offset == 0)
        return elapsed

    try:
        row(f"`grade({name})`, the first", [timed(0)])
        row(f"`grade({name})`, warm and right", [timed(0) for _ in range(ROUNDS)])
        row(f"`grade({name})`, warm and wrong", [timed(n + 1) for n in range(ROUNDS)])
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def watched(work, name, code):
    with pexpect.spawn(GRADE[0], [*GRADE[1:], "watch", name], cwd=work) as watch:

        def saved(offset):
            time.sleep(0.3)
            started = time.perf_counter()
            write(work / "draft", code.format(offset))
            os.replace(work / "draft", work / "exercises" / f"{name}.py")
            watch.expect("Score 0 / 100" if offset else "Score 100 / 100", timeout=120)
            return time.perf_counter() - started

        watch.expect("not started")
        saved(0)
        # Right and wrong in turn, so that no screen is taken for the one before.
        row(f"A save of {name} in `grade watch`", [saved(1 - n % 2) for n in range(ROUNDS)])
        process = psutil.Process(watch.pid)
        time.sleep(1)
        print(f"| `grade watch`, idle | {process.cpu_percent(5):.1f}% of a core | |")
        watch.send("q")
        watch.expect(pexpect.EOF)


def listed(what):
    command = [*GRADE, "list"]
    seconds(command, **PATH)
    pairs = [
        (
            seconds(command, terminal=True, says=f"of {EXERCISES} passed", **PATH),
            seconds([sys.executable, "-c", "import numpy"]),
        )
        for _ in range(ROUNDS)
    ]
    row(f"`grade list`, {what}", [ours for ours, _ in pairs])
    row('`python -c "import numpy"`', [theirs for _, theirs in pairs])


def main():
    with tempfile.TemporaryDirectory() as folder:
        course, work = Path(folder, "course"), Path(folder, "work")
        make_course(course)
        seconds([*GRADE, "init", work, "--course", course], **PATH)
        os.chdir(work)
        print("| | Median | Worst |\n|---|---|---|")
        listed("untouched")
        row("`grade`, untouched", [seconds(GRADE, code=1, **PATH) for _ in range(5)])
        for name, code in ("softmax", SOFTMAX), ("layer", LAYER):
            live(work, name, code)
            watched(work, name, code)
        for path in course.glob("solutions/*.py"):
            write(work / "exercises" / path.name, path.read_text())
        listed("all solved")
        os.chdir(os.sep)


if __name__ == "__main__":
    main()
