"""`grade hint`, `solution`, `debug` and `help`, and the commands on a long course."""

import re
import subprocess
import sys

import pexpect
import pytest
from harness import GRADE, Desk, environment, notebook
from lessons import forty_two, homework, times

STRETCH = "import numpy as np\ndef stretch(x): return 2 * np.array(x)\n"
SHIFT = "def shift(x): return stretch(x) + 1\n"


@pytest.fixture
def work(desk):
    homework(desk)
    assert desk.grade("init", "work", "--course", "course").code == 0
    return Desk(desk.path / "work")


@pytest.fixture
def long_course(desk):
    forty_two(desk)
    assert desk.grade("init", "work", "--course", "course").code == 0
    return Desk(desk.path / "work")


def debug(desk, typed, *arguments):
    command = [*GRADE, "debug", *arguments]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 60}
    ran = subprocess.run(command, input=typed, cwd=desk.path, env=environment(), **options)
    return ran.stdout + ran.stderr


def test_hints_come_one_at_a_time(work):
    assert work.grade("hint", "stretch").prose == "Hint 1 of 2 Think."
    for _ in range(2):
        assert work.grade("hint", "stretch").prose == "Hint 1 of 2 Think. Hint 2 of 2 Multiply."
    assert "no hints" in work.grade("hint", "norm").out
    assert "stretch, shift, norm" in work.grade("hint", "hw1").err


def test_a_solution_takes_a_pass_of_ones_own_and_holds_no_other_answer(work, desk):
    work.write("exercises/layers.py", STRETCH.replace("2", "3") + SHIFT)
    assert work.grade("shift").code == 0  # on the reference's stretch
    refused = work.grade("solution", "shift")
    assert (refused.code, "OFFSET" in refused.out) == (1, False)
    work.write("exercises/layers.py", STRETCH + SHIFT)
    shown = work.grade("solution", "shift").out
    assert shown.startswith("OFFSET = 1.0\n\n\ndef shift")
    assert not re.search("SCALE|_spread|def stretch|norm", shown)
    shown = work.grade("solution", "stretch").out
    assert "def _spread" in shown
    assert not re.search("OFFSET|shift|norm", shown)
    desk.write("course/course.yaml", "format: 1")
    assert "does not show" in work.grade("solution", "stretch").err


def test_debug_opens_at_the_learners_line_of_the_failing_case(work):
    code = "import numpy as np\ndef stretch(x):\n    print('.' * 3000)\n    n = len(x)\n"
    work.write("exercises/layers.py", code + "    return 2 * np.ones(2) * np.reshape(x, 2)\n")
    out = debug(work, "p n * 111\nl\nq\n", "stretch")
    assert "Debugging: triple" in out
    assert "." * 3000 in out
    assert "333" in out
    assert re.search(r"5\s+->\s+return 2", out)
    assert "Score" not in out
    assert "No visible case" in debug(work, "", "stretch", "--case", "secret")
    assert "only your own work" in debug(work, "", "../course/solutions/layers.py")


def test_a_breakpoint_stops_debug_and_is_passed_over_by_grade(work):
    code = "def double(x):\n    print('at', x)\n    breakpoint()\n    return 2 * x\n"
    work.write("exercises/double.py", code)
    out = debug(work, "p x + 40\nc\n", "double", "--case", "two")
    assert "42" in out
    assert "It returned 4" in out
    ran = work.grade("double", "--case", "two")
    assert "Passed over the breakpoint() at line 3" in ran.prose
    assert "│ at 2" in ran.out


@pytest.mark.parametrize("stretch", [STRETCH, STRETCH.replace("2 *", "3 *")])
def test_one_case_shows_what_it_printed_unless_it_is_hidden(work, stretch):
    shift = "def shift(x):\n    print('got', x[0])\n    return stretch(x) + 1\n"
    work.write("exercises/layers.py", stretch + shift)
    assert "On pair, your code printed: │ got 3" in work.grade("shift", "--case", "pair").prose
    hidden = work.grade("shift", "--case", "secret")
    assert hidden.code == 0
    assert "31337" not in hidden.out


@pytest.mark.parametrize("name", ["hint", "help"])
def test_an_exercise_with_a_later_commands_name_still_grades(desk, name):
    desk.course(reference=f"def {name}(x): return x", name=name)
    desk.write(f"exercises/{name}.py", f"def {name}(x): return x")
    assert f"grade --exercise {name}" in desk.grade(name).err
    assert desk.grade("--exercise", name).code == 0


def test_help_helps(desk):
    lines = desk.grade("help").out.splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80
    assert "--case" in desk.grade("help", "debug").out


def test_a_failure_says_nothing_of_the_bonus_and_has_no_blank_row(work):
    work.write("exercises/double.py", "def double(x): return undefined_name")
    out = work.grade("double").out
    assert "bonus" not in out
    assert "✗ two  as in one" in out


def test_a_bare_grade_prepares_no_untouched_stub_and_ends_on_the_failure(long_course, desk):
    desk.write("course/solutions/times_41.py", "def times_41(x): raise ValueError")
    for number in range(1, 20):
        long_course.write(f"exercises/times_{number}.py", times(number))
    long_course.write("exercises/times_0.py", times(0, factor=5))
    ran = long_course.grade()
    assert (ran.code, ran.err) == (1, "")
    assert re.search(r"✓ Week 1 +700 / 700 +210 cases  7 exercises", ran.out)
    assert "· 22 not started: times_20, " in ran.out
    assert "  Failed: case 1" in ran.out.splitlines()[-23:]


def test_list_is_by_assignment_and_its_usual_call_reads_no_case_file(long_course, desk):
    long_course.write("exercises/times_8.py", times(8))
    first = long_course.grade("list").out
    assert "Week 1 (week1)  1 of 7 passed" in first
    traced = Desk(long_course.path, [sys.executable, "-X", "importtime", *GRADE[1:]]).grade("list")
    assert traced.out == first
    assert not re.search(r"\| +(yaml|rich|grader.run|grader.model)\b", traced.err)
    desk.write("course/solutions/times_8.py", times(8, factor=9))
    assert "failed 0/100" in long_course.grade("list").out
    long_course.write(".eigengrade/progress.json", '{"rows": 3, "known": []}')
    assert "failed 0/100" in long_course.grade("list").out


def test_watch_fits_the_screen_and_takes_keys(long_course):
    command, *rest = [*GRADE, "watch"]
    options = {"env": environment(TERM="xterm"), "dimensions": (24, 80), "encoding": "utf-8"}
    with pexpect.spawn(command, rest, cwd=long_course.path, **options) as watch:

        def screen():
            watch.expect("Ctrl-C stops.*?\n")
            rows = re.sub(r"\x1b\[[\d;]*\w", "", watch.before).splitlines()
            assert len(rows) < 24
            assert max(map(len, rows)) <= 80
            return "\n".join(rows)

        assert "times_0: not started" in screen()
        long_course.write("exercises/times_0.py", times(0, factor=5))
        assert "Failed: case 1" in screen()
        for key, words in ("h", "Multiply."), ("l", "Week 5"), ("n", "times_1: not started"):
            watch.send(key)
            while words not in screen():  # a line to look at may have been painted first
                pass
        long_course.write("exercises/times_1.py", times(1))
        assert "Press n" in screen()
        watch.send("q")
        watch.expect(pexpect.EOF)
    assert watch.exitstatus == 0


@pytest.mark.parametrize(
    "cell",
    [
        "K = 2\nfor name in ['double']:\n    print(name)\n    grade(name)",
        "for i in range(2):\n    result = i + 1\n    K = result",
        "K = (lambda result: result + 1)(1)",
        "def show(x): return x\nK = show(2)",
        "import grader as g\ng.hint('double')\nK = 2",
    ],
)
def test_only_grading_statements_are_passed_over_in_a_hand_in(desk, cell):
    desk.course()
    cells = (
        "from grader import grade, show",
        "def double(x): return K * x",
        "result = grade(double)",
    )
    result = desk.submit(notebook(*cells, cell), name="double.ipynb").exercise
    assert (result["status"], result["notes"]) == ("passed", [])


def test_the_solution_of_one_method_holds_no_other_exercises_method(desk):
    reference = """\
        class Twice:
            def _factor(self): return 2
            def forward(self, x): return self._factor() * x
            def backward(self, x): return self._secret() * x
            def _secret(self): return 7
    """
    desk.write("course.yaml", "solutions: after_pass")
    desk.write("solutions/twice.py", reference)
    for name in ("forward", "backward"):
        keys = f"file: twice.py\nfunction: Twice.{name}\nrun: return Twice().{name}(3)\n"
        desk.write(f"cases/{name}.yaml", keys + "cases: [{name: three}]")
    desk.write("exercises/twice.py", "class Twice:\n    def forward(self, x): return x + x")
    shown = desk.grade("solution", "forward").out
    assert "def _factor" in shown
    assert not re.search("backward|_secret", shown)
    assert desk.grade("solution", "backward").code == 1
