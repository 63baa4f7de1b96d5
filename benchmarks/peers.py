"""Times eigengrade beside pytest and otter-grader, each in a throwaway environment.

Run it with a Python that has eigengrade installed: python benchmarks/peers.py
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
from pathlib import Path

import workloads
from measure import ENV, peak_mb, save_to_report, seconds
from workloads import PCA, RATIO, ROOT, SAMPLES


def install(folder, *packages):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin" / "pip", "install", "-q", *packages], check=True, env=ENV)
    return folder / "bin"


def medians(commands, rounds):
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    times = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, (command, options) in commands.items():
            times[name].append(seconds(command, **options))
    return {name: statistics.median(values[1:]) for name, values in times.items()}


def row(job, ours, peer, ratio, target):
    print(f"| {job} | {ours} | {peer} | {ratio} | {target} |", flush=True)


def single_runs(grade, pytest, otter):
    files = {"numpy": "ok_eigh.py", "plain": "ok_closed_form.py"}
    commands, slow = {}, {}
    for kind, sample in files.items():
        os.mkdir(kind)
        path = shutil.copy(SAMPLES / RATIO / sample, f"{kind}/{RATIO}.py")
        ours = [grade, "--course", "course", path]
        commands |= {
            f"pytest {kind}": ([pytest, "-q", f"pytest/test_{RATIO}.py"], {"PYTHONPATH": kind}),
            f"{kind} pipe": (ours, {}),
            f"{kind} terminal": (ours, {"terminal": True}),
            f"{kind} built-in": ([grade, path], {"terminal": True}),
        }
        check = [otter, "check", path, "-q", RATIO, "-t", "otter"]
        slow[kind] = check, {"says": "All test", "PATH": str(otter.parent)}
    failing = {"terminal": True, "code": 1}
    commands |= {
        "pca": ([grade, SAMPLES / PCA / "ok_eigh.py"], {"terminal": True}),
        "numpy failing": ([grade, SAMPLES / PCA / "bad_minmax.py"], failing),
        "plain failing": ([grade, SAMPLES / RATIO / "bad_one_pass.py"], failing),
        "import": ([grade.with_name("python"), "-c", "import numpy"], {}),
        "--help": ([grade, "--help"], {"terminal": True}),
        "list": ([grade, "list"], {"terminal": True}),
    }
    t = medians(commands, 21) | {f"otter {k}": v for k, v in medians(slow, 3).items()}

    def compare(job, ours, peer, target):
        label = "`import numpy`" if peer == "import" else peer.split()[0]
        ms = [f"{t[name] * 1000:.0f} ms" for name in (ours, peer)]
        row(job, ms[0], f"{label} {ms[1]}", f"{t[peer] / t[ours]:.1f}x", target)

    for kind, name, target in (("numpy", "NumPy", "2.5x"), ("plain", "plain", "2x")):
        for output in ("pipe", "terminal"):
            compare(
                f"10 cases, {name}, to a {output}", f"{kind} {output}", f"pytest {kind}", target
            )
        compare(f"10 cases, {name}, to a terminal", f"{kind} terminal", f"otter {kind}", "")
        compare(f"Built-in ratio, {name}", f"{kind} built-in", f"pytest {kind}", "1x")
        compare(f"Built-in, {name}, diagnosed", f"{kind} failing", f"pytest {kind}", "1x")
    compare("Built-in `pca`", "pca", "pytest numpy", "1x")
    for command in ("--help", "list"):
        compare(f"`grade {command}`", command, "import", "1x")


def classes(grade, pytest, size):
    for name, verdicts, code in (("all right", ["pass"], 0), ("half wrong", ["pass", "fail"], 1)):
        folder = Path(name)
        workloads.write_class(folder, size, verdicts)
        command = [grade, "class", folder, "--out", f"{name} out", "--course", "course"]
        ours = size / seconds([*command, "--jobs", "2"], code=code)
        sample = sorted(folder.iterdir())[:60]  # pytest's rate does not depend on the class's size

        def run_pytest(home):
            seconds([pytest, "-q", "-p", "no:cacheprovider", "pytest"], code=None, PYTHONPATH=home)

        started = time.perf_counter()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(run_pytest, sample))
        theirs = len(sample) / (time.perf_counter() - started)
        job = f"Class of {size:,}, {name}"
        row(job, f"{ours:.0f}/s", f"pytest {theirs:.1f}/s", f"{ours / theirs:.0f}x", "40x")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--learners", type=int, default=2000, help="the memory row has five times this"
    )
    size = parser.parse_args().learners
    with tempfile.TemporaryDirectory() as temporary:
        os.chdir(folder := Path(temporary))
        grade = install(folder / "ours", ROOT) / "grade"
        pytest = install(folder / "peer1", "pytest", "numpy") / "pytest"
        otter = install(folder / "peer2", "otter-grader", "ipykernel", "numpy") / "otter"
        cases = {name: workloads.ten_cases(name) for name in (RATIO, PCA)}
        workloads.write_course(folder / "course", cases)
        workloads.write_pytest(folder / "pytest", cases)
        workloads.write_otter(folder / "otter", cases)
        print("| Job | eigengrade | Peer | Ratio | Target |\n|---|---|---|---|---|")
        single_runs(grade, pytest, otter)
        delays = [1000 * delay for delay in save_to_report(grade, folder / "workspace")]
        spread = f"{statistics.median(delays):.0f} ms, at worst {max(delays):.0f} ms"
        row("Save to report in `grade watch`", spread, "", "", "100 ms")
        classes(grade, pytest, size)
        workloads.write_class(Path("large"), 5 * size, ["pass", "fail"])
        peak = peak_mb([grade, "class", "large", "--out", "large out", "--course", "course"])[1]
        row(f"Largest process, class of {5 * size:,}", f"{peak:.0f} MB", "", "", "150 MB")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
