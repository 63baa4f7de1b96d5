"""A learner's exercises may share a worker, but each scores what it would alone."""

import json

import pytest
from batches import by_name, write_all

CASES = """\
bonus: {points: 10}
limits: {seconds: 0.2}
cases:
  - {name: small, input: {x: 1}}
  - {name: large, input: {x: 5}}
  - {name: secret, input: {x: 31337}, hidden: true}
"""
NAMES = "first", "second", "third"
# What the first exercise's file does that could reach the next one's.
MEDDLERS = {
    "patches a module": "import math\nmath.floor = lambda x: 0\ndef first(x): return x",
    "leaves a file": "open('taken', 'w').close()\ndef first(x): return x",
    "loops": "def first(x):\n    while x > 1: pass\n    return x",
    "crashes": "import os\ndef first(x): os.abort()",
    "imports NumPy late": "def first(x): return __import__('num' + 'py').int64(x)",
    "reseeds": "import random\nrandom.seed(4)\ndef first(x): return x",
    "replaces builtins": "__builtins__['abs'] = None\ndef first(x): return x",
}
SECOND = """
import math, os
def second(x): return abs(math.floor(x)) + os.path.exists("taken")
"""


@pytest.fixture(autouse=True)
def course(desk):
    for name in NAMES:
        desk.course(CASES, f"def {name}(x): return x", name)


@pytest.mark.parametrize("meddler", MEDDLERS)
def test_each_exercise_scores_what_it_does_alone(desk, meddler):
    files = {
        "first.py": MEDDLERS[meddler],
        "second.py": SECOND,
        "third.py": "def third(x): return 5",
    }
    write_all(desk, files, "exercises")
    options = "--format", "json", "--no-hints"
    together = by_name(desk.grade(*options))
    assert together == by_name(desk.grade(*(f"exercises/{name}" for name in files), *options))
    assert together["second"]["score"] == 110


@pytest.mark.parametrize(
    ("gift", "use"),
    [
        ("open('k', 'w').write('1')", "int(open('k').read())"),
        ("sys.setrecursionlimit(9000)", "(sys.getrecursionlimit() == 9000)"),
    ],
)
def test_no_exercise_passes_on_what_another_left_behind(desk, gift, use):
    code = f"import sys\ndef first(x):\n    {gift}\n    return x\ndef second(x): return x * {use}"
    desk.write("exercises/all.py", code)
    results = by_name(desk.grade("--format", "json", "--no-hints"))
    assert (results["first"]["score"], results["second"]["score"]) == (110, 0)


def test_one_file_is_executed_afresh_for_each_exercise(desk):
    code = "calls = []\n" + "".join(
        f"def {name}(x):\n    calls.append({name!r})\n    return x * len(set(calls))\n"
        for name in NAMES
    )
    desk.write("exercises/all.py", code)
    assert desk.grade("--format", "json").result["score"] == 330


def test_exercises_share_a_worker_but_learners_never_do(desk):
    code = """
        import sys
        sys.seen = getattr(sys, "seen", []) + [{0!r}]
        def first(x): return x
        def second(x): return x if len(sys.seen) > 1 else 0
        def third(x): return x if set(sys.seen) == {{{0!r}}} else 0
    """
    write_all(desk, {f"{who}/all.py": code.format(who) for who in "abc"}, "download")
    desk.grade("class", "download", "--out", "out", "--jobs", 1, "--no-hints")
    for who in "abc":
        assert json.loads(desk.read(f"out/learners/{who}.json"))["score"] == 330


def test_no_hidden_input_enters_before_the_last_exercises_visible_replies(desk):
    code = """
        import sys
        sys.seen = getattr(sys, "seen", [])
        def first(x): return sys.seen.append(x) or x
        def second(x): return sys.seen.append(x) or x
        def third(x):
            if x == 1 and 31337 in sys.seen:
                import numpy
            return x
    """
    desk.write("exercises/all.py", code)
    assert desk.grade("--format", "json").result["score"] == 330


def test_a_class_draws_the_same_numbers_before_and_after_its_parent_is_prepared(desk):
    """After some forks a parent rehearses, and after some late loads it has numpy.random."""
    code = """
        import random, sys
        import numpy as np
        def double(x):
            had_it = "numpy.random" in sys.modules
            draws = random.Random().random(), np.random.rand(), np.random.default_rng().random()
            raise ValueError(f"{had_it} {draws}")
    """
    desk.course("cases: [{name: a, input: {x: 1}}]")
    for number in range(30):
        desk.write(f"class/learner{number}/double.py", code)
    desk.grade("class", "class", "--out", "out", "--jobs", 1, "--no-hints", "--seed", 0)
    results = [json.loads(path.read_bytes()) for path in desk.path.glob("out/learners/*.json")]
    messages = {result["exercises"][0]["cases"][0]["message"] for result in results}
    [alone] = desk.submit(code).messages
    assert messages == {alone, alone.replace("False", "True")}
    assert "False" in alone
