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
