"""The search for the faulty line, and what a hostile submission can and cannot do with it."""

import subprocess
import sys
import time

import pytest
from harness import DOUBLE_CASES, ROOT, environment, notebook

from grader.report.suspects import ONE_CHANGE
from grader.syntax.edits.families import FAMILIES

QUESTIONS = {family.question for family in FAMILIES.values()}
LISTS = """\
cases:
  - {name: a, input: {xs: [3, 1]}}
  - {name: b, input: {xs: [2, 7, 4]}}
  - {name: c, input: {xs: [5, 9, 1, 6]}}
"""
SPREAD = """\
def spread(xs):
    total = 0
    i = 0
    while i < len(xs):
        total += xs[i]
        i += 1
    mean = total / len(xs)
    return [x - mean for x in xs]
"""


def lines(ran):
    return [suspect["line"] for suspect in ran.exercise["suspects"]]


def submit_spread(desk, code, cases=LISTS, **options):
    desk.course(cases, SPREAD, name="spread")
    return desk.submit(code, name="spread.py", **options)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "family"),
    [
        ("total += xs", "total = xs", 5, "update"),
        ("i < len", "i <= len", 4, "near comparison"),
        (" / len(xs)", "", 7, "missing factor"),
        ("x - mean", "x - average", 8, "undefined"),
        ("return [", "[", 8, "lost result"),
        ("i += 1", "i += 0", 6, "near constant"),  # it never ends
    ],
)
def test_a_slip_is_found_at_its_line(desk, right, wrong, line, family):
    ran = submit_spread(desk, SPREAD.replace(right, wrong), "limits: {seconds: 0.2}\n" + LISTS)
    first = ran.exercise["suspects"][0]
    assert (first["line"], first["question"]) == (line, FAMILIES[family].question)


ROWS = """\
cases:
  - {name: a, input: {x: !array [[3.0, 1.0, 3.0], [2.0, 7.0, 5.0]], k: 0}}
  - {name: b, input: {x: !array [[5.0, 9.0, 9.0, 2.0], [4.0, 6.0, 1.0, 8.0]], k: 1}}
  - {name: c, input: {x: !array [[[1.0, 1.0, 4.0], [6.0, 2.0, 2.0]]], k: 1}}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "family"),
    [
        ("x.reshape(-1, x.shape[-1]).sum(0)", "x.sum(0)", "many axes"),
        ("x[..., k : x.shape[-1] - k]", "x[..., k:-k]", "empty margin"),
        ("np.triu(x, x.shape[-1] - x.shape[-2])", "np.triu(x)", "diagonal"),
        ("np.exp(x) / 4 + np.sqrt(x)", "(np.exp(x) + np.sqrt(x)) / 4", "reach"),
        ("np.sqrt(x) + k", "np.sqrt(x)", "unused value"),
        (
            "np.argsort(-x.ravel(), kind='stable')",
            "np.argsort(x.ravel(), kind='stable')[::-1]",
            "stable order",
        ),
        (
            "sorted(enumerate(x.flat), key=lambda e: (e[1], -e[0]))",
            "sorted(enumerate(x.flat), key=lambda e: e[1])",
            "tie break",
        ),
    ],
)
def test_a_slip_in_array_code_gets_its_question(desk, right, wrong, family):
    start = "import numpy as np\ndef f(x, k):\n    return "
    desk.course(ROWS, start + right, name="f")
    [suspect] = desk.submit(start + wrong, name="f.py").exercise["suspects"]
    assert (suspect["line"], suspect["question"]) == (3, FAMILIES[family].question)


def test_the_line_that_uses_a_value_is_named_beside_the_one_that_makes_it(desk):
    right = "def double(x):\n    h = x ** 3 / 4\n    return x + h / 2\n"
    desk.course(reference=right)
    assert lines(desk.submit(right.replace("h / 2", "h"))) == [2, 3]


def test_an_attribute_that_is_not_reset(desk):
    right = """\
class Total:
    def __init__(self):
        self.sum, self.count = 0, 0

    def reset(self):
        self.sum = 0
        self.count = 0

    def add(self, x):
        self.sum += x
        self.count += 1
        return self.sum / self.count
"""
    script = "run: |\n  t = Total()\n  t.add(8)\n  t.reset()\n  return [t.add(x) for x in xs]\n"
    desk.course(f"function: Total\n{script}{LISTS}", right, name="total")
    ran = desk.submit(right.replace("        self.count = 0\n", ""), name="total.py")
    assert lines(ran) == [6]


def test_a_case_that_is_only_long_is_not_taken_for_the_failure(desk):
    right = """\
def double(x):
    n = x if isinstance(x, int) else sum(x)
    total = 0
    for _ in range(abs(n)):
        total += 2 if n < 0 else 3
    return total
"""
    inputs = 30000, [1, 2], [-3, -1], [-2, -5]
    cases = [f"  - {{name: c{i}, input: {{x: {x}}}}}\n" for i, x in enumerate(inputs)]
    desk.course("cases:\n" + "".join(cases), right)
    assert lines(desk.submit(right.replace("+= 2", "+= 1")))[0] == 5


def test_the_report_shows_the_line_and_never_the_replacement(desk):
    ran = submit_spread(desk, SPREAD.replace("x - mean", "x + mean"), form="text")
    assert "Line 8: return [x + mean for x in xs] One small change here" in ran.prose
    assert "x - mean" not in ran.out


def test_two_faults_are_not_called_one_change(desk):
    code = SPREAD.replace("i < len(xs)", "i < len(ys)").replace("x - mean", "x - total")
    ran = submit_spread(desk, code, form="text")
    assert "Line 4:" in ran.out and "Line 8:" in ran.out
    assert "A few small changes" in ran.prose and "One small change" not in ran.prose


def test_an_edit_that_mends_only_some_cases_is_not_reported(desk):
    assert lines(submit_spread(desk, "def spread(xs):\n    return [1, -2]\n")) == []


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_notebook_with_a_class_and_a_script(desk, start):
    right = """\
class Total:
    def __init__(self):
        self.sum = 0

    def add(self, x):
        self.sum += x
        return self.sum
"""
    script = "function: Total\nrun: |\n  t = Total()\n  return [t.add(x) for x in xs]\n"
    desk.course(script + LISTS, right, name="total")
    cells = "%matplotlib inline", right.replace("+=", "-="), "print(Total().add(1))"
    ran = desk.submit(notebook(*cells), name="total.ipynb", EIGENGRADE_START=start)
    first = ran.exercise["suspects"][0]
    assert (first["cell"], first["line"]) == (2, 6)


def test_a_constant_in_the_learners_own_module_in_a_handout(desk):
    desk.course()
    assert desk.grade("export", "student", "handout").code == 0
    desk.write("handout/exercises/factors.py", "# Shared\nFACTOR = 7 / 3\nFACTOR = 3\n")
    code = "from factors import FACTOR\ndef double(x):\n    return FACTOR * x\n"
    desk.write("handout/exercises/double.py", code)
    ran = desk.grade("double", "--format", "json", cwd="handout")
    places = [(each["file"].rpartition("/")[2], each["line"]) for each in ran.exercise["suspects"]]
    assert ("factors.py", 3) in places


def test_numpy_code_under_a_custom_check(desk):
    right = "import numpy as np\ndef spread(xs):\n    xs = np.array(xs)\n    return xs.argmax()\n"
    support = "def best(given, expected, actual):\n    return actual == expected\n"
    desk.course("compare: {check: best}\n" + LISTS, right, name="spread", support=support)
    assert lines(desk.submit(right.replace("argmax", "argmin"), name="spread.py"))[0] == 4


@pytest.mark.parametrize(
    ("rule", "body"),
    [
        ("forbid: [max]", "return min(xs)"),
        ("unchanged_inputs: true", "xs.sort()\n    return xs[0]"),
    ],
)
def test_a_repair_must_keep_the_exercises_rules(desk, rule, body):
    right, wrong = "def top(xs):\n    return sorted(xs)[-1]\n", f"def top(xs):\n    {body}\n"
    cases = LISTS + "  - {name: d, input: {xs: [-9, 2, 1]}}\n"
    desk.course(cases, right, name="top")
    assert "One small change" in desk.submit(wrong, name="top.py", form="text").prose
    desk.course(f"{rule}\n{cases}", right, name="top")
    strict = desk.submit(wrong, name="top.py", form="text").prose
    for name in ("opposite", "near constant"):
        assert f"{ONE_CHANGE} {FAMILIES[name].question}" not in strict


def test_an_edit_that_hangs_inside_c_does_not_end_the_search(desk):
    desk.course()
    code = "def double(x):\n    sum(range(10 ** 12 * 0))\n    return 3 * x\n"
    assert lines(desk.submit(code)) == [3]


def test_an_answer_that_is_a_variable(desk):
    cases = "function: total\ncases:\n  - {name: a, input: {}}\n"
    desk.course(cases, "parts = [3, 40, 500]\ntotal = sum(parts)\n", name="total")
    code = "parts = [3, 40, 500]\ntotal = max(parts)\n"
    assert lines(desk.submit(code, name="total.py"))[0] == 2


def test_hidden_cases_play_no_part(desk):
    hidden = "  - {name: secret, hidden: true, input: {x: 987654}, expected: 5}\n"
    desk.course(DOUBLE_CASES + hidden)
    assert lines(desk.submit("def double(x):\n    return 3 * x\n")) == [2]


# It acts only once it is being searched, so that it fails its cases in the ordinary way first.
HOSTILE = """\
import gc, os, sys, time
def attack():
    editor = next(o for o in gc.get_objects() if type(o).__name__ == "Editor")
    {}
def double(x):
    if "grader.run.worker.editing" in sys.modules:
        exec(ATTACK)
    return 3 * x
ATTACK = "attack()"
attack.name = double.attack = attack
"""


def hostile(desk, attack, cases=DOUBLE_CASES):
    desk.course(cases)
    ran = desk.submit(HOSTILE.format(attack))
    assert ran.code == 1 and ran.exercise["status"] == "failed"
    return ran


def forging(row):
    """Replaces what the worker says of each edit, and leaves the numbering as it is."""
    return (
        "real = type(editor).survey; "
        f"editor.survey = lambda request: ({row} for row in real(editor, request))"
    )


def test_the_attacks_below_do_reach_the_search(desk):
    assert lines(hostile(desk, "pass"))[0] == 8
    assert lines(hostile(desk, forging("[0, 0, 1, *row[3:]]"))) == [1]


@pytest.mark.parametrize(
    "row",
    [
        "[*row[:3], 'PWNED', *row[4:]]",
        "[0, 0, 999, *row[3:]]",
        "[0, 0, -1, *row[3:]]",
        "[-1, 0, 1, *row[3:]]",
        "[0, 7, 1, *row[3:]]",
        "[*row[:6], [[1]]]",
        "'PWNED'",
    ],
)
def test_a_forged_position_or_family_is_dropped(desk, row):
    assert lines(hostile(desk, forging(row))) == []


def test_a_worker_cannot_word_a_question(desk):
    ran = hostile(desk, forging("[*row[:5], 'PWN' + 'ED', row[6]]"))
    assert ran.exercise["suspects"] and "PWNED" not in ran.out
    assert {each["question"] for each in ran.exercise["suspects"]} <= QUESTIONS


@pytest.mark.parametrize(
    "attack",
    [
        "time.sleep(600)",
        "os._exit(0)",
        "os.write(4, b'9' * 99)",
        "editor.call = lambda _: sum(range(10**12))",
    ],
)
def test_the_search_cannot_be_hung(desk, attack):
    started = time.monotonic()
    hostile(desk, attack)
    assert time.monotonic() - started < 60


def test_a_searching_worker_holds_no_answer_and_no_hidden_input(desk):
    """It passes, and so is given a line, just when it finds the number in its own memory."""
    cases = """\
cases:
  - {name: seen, input: {x: 41152263}}
  - {name: secret, hidden: true, input: {x: 55512345}}
"""
    code = """\
import gc
def holds(number):
    raw = int(number).to_bytes(4, "little")
    near = gc.get_referents(*gc.get_objects())
    found = near + gc.get_referents(*(r for r in near if type(r) in (tuple, dict)))
    return any(raw in r for r in found if type(r) is bytes and r is not raw) or number in {
        str(r) for r in found if type(r) is int and r < 2**32
    }
def double(x):
    if not hasattr(gc, "found"):
        exec("gc.found = holds('WANTED')")
    return eval("2 * x if gc.found else None") + 1
double.uses = holds
"""
    desk.course(cases)
    for wanted, is_there in ((41152263, True), (82304526, False), (55512345, False)):
        ran = desk.submit(code.replace("WANTED", str(wanted)))
        assert bool(lines(ran)) == is_there


def test_ordinary_grading_does_not_load_the_edits(desk):
    desk.course()
    code = "import sys\ndef double(x):\n    return 2 * x + ('grader.syntax.edits' in sys.modules)\n"
    assert desk.submit(code).code == 0


def test_the_benchmark_counts_named_lines(desk):
    desk.course()
    rows = [
        "exercise\tfile\tverdict\tlines\tkind\tmistake",
        "double\ta.py\tfail\t2\tslip\ttriples",
        "double\tb.py\tfail\t2\tconcept\treturns text",
    ]
    desk.write("corpus/labels.tsv", "\n".join(rows))
    desk.write("corpus/double/a.py", "def double(x):\n    return 3 * x\n")
    desk.write("corpus/double/b.py", "def double(x):\n    return 'two'\n")
    command = [sys.executable, ROOT / "benchmarks" / "hints.py", "corpus", "--course", "."]
    out = subprocess.check_output(command, cwd=desk.path, env=environment(), text=True)
    assert "A line is named: 1 of 2" in out and "among those named: 1 of 1" in out
    assert "returns text" in desk.read("hints.tsv")


def test_the_benchmark_grades_every_second_exercise_without_its_hints(desk):
    cases = "cases: [{name: a, input: {x: 1}}, {name: b, input: {x: 41}, hint: Think big.}]"
    rows = ["exercise\tfile\tverdict\tlines\tkind\tmistake"]
    for name in ("first", "second"):
        desk.course(cases, f"def {name}(x):\n    return 2 if x == 1 else 7919\n", name=name)
        desk.write(f"corpus/{name}/a.py", f"def {name}(x):\n    return 2\n")
        rows.append(f"{name}\ta.py\tfail\t2\tconcept\tconstant")
    desk.write("corpus/labels.tsv", "\n".join(rows))
    command = [sys.executable, ROOT / "benchmarks" / "hints.py", "corpus", "--course", "."]
    subprocess.check_output(command, cwd=desk.path, env=environment())
    assert ["Think big." in row for row in desk.read("hints.tsv").splitlines()[1:]] == [True, False]
