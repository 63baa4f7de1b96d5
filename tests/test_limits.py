import itertools
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from harness import DOUBLE, DOUBLE_CASES, eventually, is_alive

from grader.run import clock

MODES = "root", "user", "root without Landlock", "spawn"
# What a case does, and what it is told. Each must leave the other cases their result.
BREACHES = {
    "loop": ("while True: pass", "ran for over 0.5 s, at line"),
    "swallowing loop": (
        "while True:\n  try:\n   while True: pass\n  except BaseException: pass",
        "ran for over 0.5 s",
    ),
    "long call into C": ("sum(range(10**12))", "ran for over 0.5 s, at line"),
    "sleep": ("time.sleep(600)", "ran for over 0.5 s, at line"),
    "deaf sleep": ("signal.signal(10, signal.SIG_IGN); time.sleep(600)", "ran for over 0.5 s"),
    "printing": ("while True: print('x' * 999)", "printed over"),
    "recursion": ("(f := lambda: f())()", "recursion went too deep"),
    "sys.exit": ("sys.exit(0)", "called exit()"),
    "os._exit": ("os._exit(0)", "ended the process (exit code 0)"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "Segmentation fault), at line"),
    "memory": ("kept = [b'x' * 10**7 for _ in range(40)]; time.sleep(1)", "over 64 MB of memory"),
    "cyclic value": ("a = []; a.append(a); return a", "holds itself"),
    "huge value": ("return [0] * 10**6", "entries"),
    "huge text": ("return 'x' * 10**6", "entries"),
    "huge number": ("return 1 << 10**6", "digits"),
    "endless value": ("return itertools.count()", "entries"),
    "large file": ("for _ in range(40): open('f', 'ab').write(bytes(2**20))", "wrote over"),
    "many files": ("for n in range(600): open(str(n), 'w').close()", "wrote over"),
    "files, then sleep": ("[os.mkdir(str(n)) for n in range(600)]; time.sleep(9)", "wrote over"),
    "deep folders": ("for _ in range(3000): os.mkdir('d', 0o700); os.chdir('d')", "wrote over"),
    "threads": (
        "threading.stack_size(2**16)\n for _ in range(150):"
        " threading.Thread(target=time.sleep, args=[9]).start()\n time.sleep(9)",
        "over 100 threads",
    ),
    "endless reply": ("while True: os.write(4, b'x' * 9999)", "grader's own connection"),
}


def family(pid):
    return psutil.Process(pid).children(recursive=True)


@pytest.mark.parametrize("mode", MODES)
def test_each_breach_fails_its_own_case_with_a_plain_cause(desk_in, mode):
    desk = desk_in(mode)
    desk.course("limits: {seconds: 0.5, memory_mb: 64}\n" + DOUBLE_CASES)
    for number, (code, _) in enumerate(BREACHES.values()):
        desk.write(
            f"work/{number:02}.py",
            "import itertools, os, signal, sys, threading, time\n"
            f"def breach():\n {code}\n"
            "def double(x): return breach() if x == 2 else 2 * x",
        )
    ran = desk.grade("work", "--format", "json", "--no-hints")
    assert ran.code == 1
    for (name, (_, cause)), result in zip(BREACHES.items(), ran.result["exercises"], strict=True):
        before, breach, after = result["cases"]
        assert cause in (breach["message"] or ""), name
        assert (before["status"], after["status"]) == ("passed", "passed"), name


def test_a_loop_names_its_line_and_keeps_what_was_printed(desk):
    desk.course("limits: {seconds: 0.2}\ncases: [{name: a, input: {x: 1}}]")
    out = desk.submit("def double(x):\n    print('here')\n    while x: pass", form="text").out
    assert "ran for over 0.2 s, at line 3" in out
    assert "│ here" in out


def test_loops_get_the_whole_limit_only_if_some_case_finishes(desk):
    cases = "".join(f"  - {{name: c{n}, input: {{x: {n}}}}}\n" for n in range(30))
    desk.course("limits: {seconds: 0.3}\ncases:\n" + cases)
    statuses = desk.submit("def double(x):\n    while x < 4: pass\n    return 2 * x").statuses
    assert statuses == ["timeout"] * 4 + ["passed"] * 26
    assert desk.submit("def double(x):\n    while True: pass").statuses.count("timeout") == 2


def test_a_long_run_of_loops_does_not_hide_the_quick_cases_behind_it(desk):
    support = "def g(rng): yield from ({'x': n} for n in range(4, 28))"
    desk.course("limits: {seconds: 0.2}\ngenerate: g\n" + DOUBLE_CASES, support=support)
    code = "def double(x):\n    while x < 16: pass\n    return 2 * x"
    assert desk.submit(code, "--no-hints").statuses.count("passed") == 12
    assert "12 of them were skipped" in desk.submit(code, "--no-hints", form="text").out


def test_a_loop_at_the_top_level_is_a_load_error_only_if_the_function_needs_it(desk):
    desk.course("limits: {seconds: 0.1}\n" + DOUBLE_CASES)
    exercise = desk.submit(f"{DOUBLE}while True: pass").exercise
    assert (exercise["score"], "ran for over 2 s, at line 3" in exercise["notes"][0]) == (100, True)
    error = desk.submit("def double(x): return n * x\nwhile True: n = 2").exercise["error"]
    assert "ran for over 2 s, at line 2" in error


def test_a_worker_that_always_seems_to_wait_for_a_core_still_runs_out_of_time(monkeypatch):
    process = SimpleNamespace(cpu_seconds=lambda: 0.0)
    ticks = itertools.count(step=clock.TICK)
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    watch = clock.Clock(process, seconds=2)
    verdicts = []
    for _ in range(round(201 / clock.TICK)):
        watch.tick(runnable=True)
        verdicts.append(watch.is_over())
    assert verdicts.index(True) * clock.TICK == pytest.approx(200, abs=0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker could kill itself")
def test_a_worker_that_the_machine_kills_is_no_fault_of_the_learners(desk):
    desk.course("limits: {seconds: 60}\n" + DOUBLE_CASES)
    desk.write("double.py", "def double(x):\n    open('begun', 'w').close()\n    while True: pass")
    with desk.start("double.py", "--format", "json", TMPDIR=desk.path) as grader:
        eventually(lambda: list(desk.path.glob("*/root/scratch/begun")))
        [worker] = [each for each in family(grader.pid) if each.ppid() != grader.pid]
        worker.kill()
        err = grader.communicate()[1]
    assert (grader.returncode, "was killed" in err) == (2, True)
    assert desk.submit("import os\ndef double(x): os.kill(os.getpid(), 9)").code == 1


@pytest.mark.skipif(sys.platform != "linux", reason="pins processes to one core")
def test_a_right_answer_does_not_time_out_on_a_busy_machine(desk):
    desk.course("limits: {seconds: 0.3}\ncases: [{name: a, input: {x: 1}}]")
    code = """
        import time
        def double(x):
            cpu, wall = time.process_time(), time.monotonic()
            while time.process_time() - cpu < 0.2:
                pass
            assert time.monotonic() - wall > 0.5, "the machine was not busy"
            return 2 * x
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    # In sessions of their own, as the worker is, or the kernel would give them one share in all.
    spin = [sys.executable, "-c", "import time\nwhile time.process_time() < 10: pass"]
    hogs = [subprocess.Popen(spin, start_new_session=True) for _ in range(4)]
    try:
        assert desk.submit(code).messages == [None]
    finally:
        os.sched_setaffinity(0, cores)
        for hog in hogs:
            hog.kill()
            hog.wait()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL, None], ids=str)
def test_nothing_outlives_a_run(desk_in, mode, ending):
    desk = desk_in(mode)
    desk.course(
        f"limits: {{seconds: {60 if ending else 1}}}\ncases: [{{name: a, input: {{x: 1}}}}]"
    )
    desk.write(
        "double.py", "def double(x):\n    open('begun', 'w').close()\n    sum(range(10**12))"
    )
    temporary = desk.path / "temporary"
    temporary.mkdir()
    with desk.start("double.py", "--no-hints", TMPDIR=temporary) as grader:
        eventually(lambda: list(temporary.glob("*/root/scratch/begun")))
        processes = family(grader.pid)
        if ending:
            os.killpg(grader.pid, ending)
        assert "Traceback" not in grader.communicate()[1]
    assert len(processes) >= 2
    eventually(lambda: not any(map(is_alive, processes)) and not list(temporary.iterdir()))


def test_carrying_a_large_value_is_not_on_the_calls_clock(desk):
    desk.course(
        "limits: {seconds: 0.05}\nunchanged_inputs: true\ngenerate: large\n"
        "cases: [{name: small, input: {x: [1]}}]",
        "def double(x): return x",
        support="def large(rng): yield {'x': [rng.random() for _ in range(300_000)]}",
    )
    assert desk.submit("def double(x): return x").code == 0
    slow = "import time\ndef double(x):\n    time.sleep(0.5 * (len(x) > 1))\n    return x"
    assert desk.submit(slow).statuses == ["passed", "timeout"]


def test_two_loops_do_not_cost_slow_but_right_cases_their_result(desk):
    cases = "".join(f"  - {{name: c{n}, input: {{x: {n}}}}}\n" for n in range(8))
    desk.course("cases:\n" + cases)
    code = "import time\ndef double(x):\n    time.sleep(9 if x < 2 else 0.13)\n    return 2 * x"
    assert desk.submit(code).statuses == ["timeout"] * 2 + ["passed"] * 6
