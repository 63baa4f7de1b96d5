"""What learners leave at the top level, beside their answer, must not change its grade."""

import pytest
from harness import DOUBLE, notebook

WRONG = "def double(x):\n    return x\n"
THEIRS = "import functools, operator\ndouble = functools.partial(operator.mul, {})\n"
COUNTER = "class Counter:\n    def add(self, x):\n        return x + 1\n"
CALLABLE = COUNTER + "    def __call__(self):\n        return None\n"


@pytest.mark.parametrize(
    ("code", "score", "is_noted"),
    [
        (WRONG + THEIRS.format(2), 0, True),
        (DOUBLE + THEIRS.format(3), 100, True),
        ("def double(x):\n    pass\n" + THEIRS.format(2), 100, False),
        (DOUBLE + "import functools\ndouble = functools.cache(double)", 100, False),
        (WRONG + "double = lambda x: 2 * x", 100, False),
        (WRONG + "def better(x):\n    return x + x\ndouble = better", 100, False),
        (
            WRONG + "from functools import partial\ndef times(a, b):\n    return a * b\n"
            "double = partial(times, 2)",
            100,
            False,
        ),
    ],
)
def test_only_the_learners_own_code_replaces_a_definition(desk, code, score, is_noted):
    desk.course("cases: [{name: a, input: {x: 3}}]")
    result = desk.submit(code).exercise
    assert (result["score"], "reuses the name" in str(result["notes"])) == (score, is_noted)


@pytest.mark.parametrize(
    "code",
    [
        CALLABLE + "Counter = Counter()",
        CALLABLE + "mine = Counter()\nCounter = mine",
        COUNTER.replace("Counter", "Base") + "class Counter(Base):\n    pass",
    ],
)
def test_a_class_is_graded_whatever_surrounds_it(desk, code):
    spec = "function: Counter\nrun: return Counter().add(x)\ncases: [{name: a, input: {x: 3}}]"
    desk.course(spec, COUNTER)
    assert desk.submit(code).code == 0


def test_a_leftover_does_not_take_away_what_another_part_needs(desk):
    code = DOUBLE + "\ndef quad(x):\n    return double(double(x))\n"
    cases = "file: hw.py\ncases: [{name: a, input: {x: 3}}]\n"
    desk.write("cases/double.yaml", cases)
    desk.write("cases/quad.yaml", cases + "needs: [double]")
    desk.write("solutions/hw.py", code)
    assert desk.submit(code + "double = double(3)", name="hw.py").code == 0


@pytest.mark.parametrize(
    ("moves", "path"),
    [
        (["os.chdir('data')", "%cd .."], "data/n.txt"),
        (["os.chdir('..')"], "data/n.txt"),
        (["%cd /content/drive"], "data/n.txt"),
        (["os.chdir('data')"], "n.txt"),
    ],
)
def test_a_change_of_folder_leaves_the_files_within_reach(desk, moves, path):
    desk.write("data/n.txt", "2")
    desk.course("files: [data]\ncases: [{name: a, input: {x: 3}}]")
    code = f"def double(x):\n    return x * int(open({path!r}).read())"
    assert desk.submit(notebook("import os", *moves, code), name="double.ipynb").code == 0


BASE = COUNTER.replace("Counter", "Base")
LOOP = "\nwhile True:\n    pass\n"


@pytest.mark.parametrize(
    ("code", "status"),
    [
        (BASE + "class Counter(Base):\n    def __init__(self):\n        pass", "passed"),
        (
            BASE + "class Counter(Base):\n    def f(self):\n        raise NotImplementedError",
            "passed",
        ),
        ("class Counter:\n    def add(self, x): pass\nCounter.add = lambda _, x: x + 1", "passed"),
        ("class Counter(object):\n    def add(self, x): pass", "not_started"),
        (
            "import dataclasses as d\n@d.dataclass\nclass Counter:\n    def add(s, x): ...",
            "not_started",
        ),
    ],
)
def test_a_class_is_started_wherever_its_work_is(desk, code, status):
    spec = "function: Counter\nrun: return Counter().add(x)\ncases: [{name: a, input: {x: 3}}]"
    desk.course(spec, COUNTER)
    assert desk.submit(code).exercise["status"] == status


@pytest.mark.parametrize(
    "code",
    [
        "y = [1, 1]\nk = sum(y)\ndef double(x): return k * x\nwhile y:\n    y = [2]",
        "F = {}\ndef register(f): F[f.__name__] = f\n@register\ndef twice(x): return 2 * x\n"
        "def double(x): return F['twice'](x)" + LOOP,
        "class A: pass\ndef add_to(c): return lambda f: setattr(c, f.__name__, f)\n"
        "@add_to(A)\ndef twice(self, x): return 2 * x\ndef double(x): return A().twice(x)" + LOOP,
        "class A: pass\nsetattr(A, 'k', 2)\ndef double(x): return A.k * x" + LOOP,
        "import sys\nsys.setrecursionlimit(3000)\ndef f(n): return n and f(n - 1)\n"
        "def double(x): return 2 * x + f(2000)" + LOOP,
        "table = {}\nalias = table\ntable['k'] = 2\ndef double(x): return alias['k'] * x" + LOOP,
    ],
)
def test_an_endless_experiment_takes_nothing_from_the_answer_above_it(desk, code):
    desk.course("cases: [{name: a, input: {x: 3}}]")
    assert desk.submit(code).code == 0
