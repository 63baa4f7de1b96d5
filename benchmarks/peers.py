"""Times eigengrade beside pytest and otter-grader, each in a throwaway environment.

Run it with a Python that has eigengrade installed: python benchmarks/peers.py [PART...]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import workloads
from measure import ENV, peak_mb, seconds
from workloads import PCA, RATIO, ROOT, SAMPLES

TORCH = "torch==2.13.0"
VERDICT, GRADEBOOK = "Score ", "passed everything"  # the search for a faulty line comes after these
EMPTY_CACHE = "empty-cache"


@cache
def install(command, *packages):
    folder = Path(tempfile.mkdtemp(dir="."))
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin" / "pip", "install", "-q", *packages]
    subprocess.run(pip, check=True, env=ENV, stderr=subprocess.DEVNULL)
    return folder.absolute() / "bin" / command


def ours(*extra):
    return install("grade", ROOT, *extra)


def pytest(*extra):
    return install("pytest", "pytest", "numpy", *extra)


def medians(commands, rounds):
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    times = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, (command, options) in commands.items():
            shutil.rmtree(EMPTY_CACHE, ignore_errors=True)
            times[name].append(seconds(command, **options))
    return {name: statistics.median(values[1:]) for name, values in times.items()}


def row(job, figure, peer, ratio, target):
    print(f"| {job} | {figure} | {peer} | {ratio} | {target} |", flush=True)


def timed_row(job, figure, peer_name, peer, target):
    ratio = f"{peer / figure:.1f}x"
    row(job, f"{figure * 1000:.0f} ms", f"{peer_name} {peer * 1000:.0f} ms", ratio, target)


def single(_):
    commands = {}
    for kind, sample in {"NumPy": "ok_eigh.py", "plain": "ok_closed_form.py"}.items():
        os.mkdir(kind)
        path = shutil.copy(SAMPLES / RATIO / sample, f"{kind}/{RATIO}.py")
        commands |= {
            f"pytest {kind}": ([pytest(), "-q", f"pytest/test_{RATIO}.py"], {"PYTHONPATH": kind}),
            f"{kind} stored": ([ours(), "--course", "course", path], {"terminal": True}),
            f"{kind} built-in": ([ours(), path], {"terminal": True}),
        }
    failing = {"terminal": True, "code": 1, "until": VERDICT}
    commands |= {
        "NumPy failing": ([ours(), SAMPLES / PCA / "bad_minmax.py"], failing),
        "plain failing": ([ours(), SAMPLES / RATIO / "bad_one_pass.py"], failing),
    }
    empty = {"XDG_CACHE_HOME": os.path.abspath(EMPTY_CACHE)}
    commands |= {
        f"{name} first": (command, options | empty)
        for name, (command, options) in commands.items()
        if not name.startswith("pytest")
    }
    t = medians(commands, 21)
    for job, key, target in (
        ("10 stored cases", "stored", "3x"),
        ("A built-in exercise with its generated cases", "built-in", "2.5x"),
        ("The same, failing, to its diagnosis", "failing", "2x"),
    ):
        for kind in ("NumPy", "plain"):
            peer = "pytest", t[f"pytest {kind}"]
            timed_row(f"{job}, {kind}", t[f"{kind} {key}"], *peer, target)
            timed_row("… on its first run", t[f"{kind} {key} first"], *peer, "")


def otter(_):
    command = install("otter", "otter-grader", "ipykernel", "numpy")
    path = shutil.copy(SAMPLES / RATIO / "ok_eigh.py", f"{RATIO}.py")
    check = [command, "check", path, "-q", RATIO, "-t", "otter"]
    commands = {
        "ours": ([ours(), "--course", "course", path], {"terminal": True}),
        "otter": (check, {"says": "All test", "PATH": str(command.parent)}),
    }
    t = medians(commands, 3)
    timed_row("10 stored cases, NumPy", t["ours"], "otter", t["otter"], "")


def large(_):
    workloads.large_case(folder := Path("large").absolute())
    home = folder / "class" / "learner00000"
    grade = [ours(), "--course", folder / "course", home / "center.py"]
    test = [pytest(), "-q", folder / "pytest"]
    t = medians({"ours": (grade, {}), "pytest": (test, {"PYTHONPATH": home})}, 11)
    timed_row("One case of 10,000 x 100 floats", t["ours"], "pytest", t["pytest"], "1.2x")
    figure, peer = peak_mb(grade)[1], peak_mb(test, PYTHONPATH=home)[1]
    row("Its largest process", f"{figure:.0f} MB", f"pytest {peer:.0f} MB", "", "No larger")
    export = [ours(), "export", "student", "--course", folder / "course"]
    exported = statistics.median(seconds([*export, f"handout{n}"]) for n in range(11))
    timed_row("Exporting it", exported, "grading it", t["ours"], "1x")


def class_row(job, folder, target, extra=(), sample=60):
    """`folder` has course/, pytest/ and class/. Both graders run two learners at a time."""
    homes = sorted((folder / "class").iterdir())
    command = [ours(*extra), "class", folder / "class", "--course", folder / "course"]
    command += ["--out", folder / "out", "--jobs", "2"]
    test = [pytest(*extra), "-q", "-p", "no:cacheprovider", folder / "pytest"]

    def pytest_seconds(some):  # its rate does not depend on the class's size
        started = time.perf_counter()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda home: seconds(test, code=None, PYTHONPATH=home), some))
        return time.perf_counter() - started

    # Half before and half after, since the machine's speed drifts.
    before = pytest_seconds(homes[: sample // 2])
    started = time.perf_counter()
    to_gradebook = seconds(command, code=None, until=GRADEBOOK)
    in_all = time.perf_counter() - started
    peer = sample / (before + pytest_seconds(homes[sample // 2 : sample]))

    def report(what, elapsed, target):
        rate = len(homes) / elapsed
        figures = f"{rate:.0f}/s", f"pytest {peer:.1f}/s", f"{rate / peer:.0f}x"
        row(f"A class of {len(homes):,}, {what}", *figures, target)

    if "wrong" in job:
        report(f"{job}, to its gradebook", to_gradebook, target)
        report("the same, with every faulty line sought", in_all, "")
    else:
        report(job, in_all, target)


def classes(size):
    for job, verdicts, target in (
        ("two PCA files each", ["pass"], "30x"),
        ("half wrong", ["pass", "fail"], "20x"),
    ):
        workloads.write_class((folder := Path(job)) / "class", size, verdicts)
        for name in ("course", "pytest"):
            shutil.copytree(name, folder / name)
        class_row(job, folder, target)
    workloads.eight_functions(folder := Path("eight"), size)
    class_row("one file of 8 functions", folder, "20x")
    workloads.seeded_draws(folder := Path("draws"), size)
    class_row("one function on np.random", folder, "")


def torch(size):
    workloads.optimiser_step(folder := Path("step"), size)
    class_row("an optimiser step in torch", folder, "100x", [TORCH], sample=12)


PARTS = {part.__name__: part for part in (single, otter, large, classes, torch)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--learners", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        os.chdir(folder := Path(temporary))
        cases = {name: workloads.ten_cases(name) for name in (RATIO, PCA)}
        workloads.write_course(folder / "course", cases)
        workloads.write_pytest(folder / "pytest", cases)
        workloads.write_otter(folder / "otter", cases)
        print("| Job | eigengrade | Peer | Ratio | Target |\n|---|---|---|---|---|")
        for name in options.parts or PARTS:
            PARTS[name](options.learners)
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
