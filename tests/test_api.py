"""The Python API, in a real kernel, a script and a REPL."""

import json
import subprocess
import sys
from textwrap import dedent

import psutil
import pytest
from harness import Desk, environment, eventually, is_alive
from jupyter_client.manager import start_new_kernel
from lessons import homework

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")
# By default a kernel drops any cell that arrives just after one has failed.
GO_ON = {"stop_on_error": False}


class Kernel:
    def __init__(self, folder):
        self.manager, self.client = start_new_kernel(cwd=str(folder), env=environment())

    def run(self, code):
        """The cell's messages, by kind."""
        messages = {}

        def keep(message):
            messages.setdefault(message["msg_type"], []).append(message["content"])

        reply = self.client.execute_interactive(
            dedent(code).lstrip("\n"), output_hook=keep, timeout=120, **GO_ON
        )
        assert reply["content"]["status"] != "aborted"
        return messages

    def printed(self, code):
        messages = self.run(code)
        assert "error" not in messages, messages["error"]
        return "".join(each["text"] for each in messages.get("stream", []))

    def graded(self, *cells, call):
        for cell in cells:
            self.run(cell)
        record = self.printed(f"print(__import__('json').dumps({call}.to_dict()))")
        return json.loads(record)["exercises"]

    def stop(self):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("api"))
    homework(desk)
    assert desk.grade("init", "work", "--course", "course", "--notebook").code == 0
    return desk


@pytest.fixture(scope="module")
def shared_kernel(home):
    kernel = Kernel(home.path / "work")
    yield kernel
    kernel.stop()


@pytest.fixture
def kernel(shared_kernel):
    shared_kernel.printed("%reset -f\nfrom grader import grade, hint, show\nimport numpy as np")
    return shared_kernel


def python(home, code, *arguments):
    ran = subprocess.run(
        [sys.executable, *arguments],
        input=dedent(code),
        cwd=home.path / "work",
        env=environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in ran.stderr, ran.stderr
    return ran.stdout


RIGHT = {
    "a computed global": ["K = np.ones(1)", "K += 1", "def stretch(x): return K * x"],
    "a redefined helper": [
        "def two(): return 3",
        "def stretch(x): return two() * np.array(x)",
        "def two(): return 2",
    ],
    "a default since changed": ["k = 2", "def stretch(x, k=k): return k * np.array(x)", "k = 5"],
    "a default since deleted": ["k = 2", "def stretch(x, k=k): return k * np.array(x)", "del k"],
    "a default that is data": ["k = np.ones(1) * 2", "def stretch(x, k=k): return k * x"],
    "a failed redefinition": [
        "def stretch(x): return 2 * np.array(x)",
        "1 / 0\ndef stretch(x): return x",
    ],
    "a closure": ["def by(k): return lambda x: k * np.array(x)", "stretch = by(2)"],
    "the second lambda of a line": ["a, stretch = lambda x: x, lambda x: np.add(x, x)"],
    "a decorator": [
        "import functools\ndef twice(f):\n    @functools.wraps(f)\n"
        "    def g(x): return 2 * f(x)\n    return g",
        "@twice\ndef stretch(x): return np.array(x)",
    ],
    "a cache": [
        "from functools import cache\ndef two(): return 2\ntwo = cache(two)",
        "from numpy import *\ndef stretch(x): return multiply(two(), x)",
    ],
    "an instance of a dataclass": [
        "from dataclasses import dataclass\n@dataclass\nclass By:\n    k: int = 1\n"
        "    def of(self, x): return self.k * np.array(x)",
        "by = By(2)",
        "def stretch(x): return by.of(x)",
    ],
    "a patched class": [
        "class A:\n    def k(self): return 1\nclass B(A):\n    def k(self): return super().k() + 9",
        "B.j = property(lambda self: self.k() - 8)",
        "def stretch(x): return B().j * np.array(x)",
    ],
    "a named tuple": [
        "from collections import namedtuple\nP = namedtuple('P', 'k')\np = P(2)",
        "def stretch(x): return p.k * np.array(x) * isinstance(p, P)",
    ],
    "a helper from %run": [
        "%%writefile two.py\nK = 2\ndef two(): return K",
        "%run two.py",
        "def stretch(x): return two() * np.array(x)",
    ],
    "a timed cell": ["%%time\ndef stretch(x): return 2 * np.array(x)"],
}


@pytest.mark.parametrize("cells", RIGHT.values(), ids=RIGHT)
def test_the_live_definition_is_graded_with_what_it_uses_now(kernel, cells):
    [result] = kernel.graded(*cells, call="grade(stretch)")
    assert (result["status"], result["notes"]) == ("passed", []), result


def test_a_deleted_helper_is_an_error_at_the_learners_own_line(kernel):
    kernel.run("def two(): return 2")
    cell = kernel.run("y = 1\n\ndef stretch(x):\n    return two() * x")["execute_input"][0]
    [result] = kernel.graded("del two", call="grade(stretch)")
    place = f"at cell {cell['execution_count']}, line 4"
    assert result["cases"][0]["message"] == f"NameError: name 'two' is not defined, {place}"


@pytest.mark.parametrize(
    "code",
    [
        "def norm(x): return np.linalg.norm(x)",
        "length = np.linalg.norm\ndef norm(x): return length(x)",
        "ways = {'a': np.linalg.norm}\ndef norm(x): return ways['a'](x)",
        "import functools\nnorm = functools.partial(np.linalg.norm, ord=2)",
        "from numpy.linalg import norm",
        "norm = (lambda p: lambda x: sum(v**p for v in x) ** 0.5)(2)",
    ],
)
def test_forbid_holds_by_every_route(kernel, code):
    [result] = kernel.graded(code, call="grade(norm)")
    assert result["score"] == 0
    assert "which this exercise forbids" in result["cases"][0]["message"]


@pytest.mark.parametrize(
    "code",
    [
        "import yaml\ndef double(x): return x * yaml.safe_load('2')",
        "import yaml\nways = [yaml.safe_load]\ndef double(x): return x * ways[0]('2')",
    ],
)
def test_imports_hold_by_every_route(kernel, code):
    [result] = kernel.graded(code, call="grade(double)")
    assert result["score"] == 0
    assert "yaml is not allowed" in json.dumps(result)


def test_a_librarys_wrapper_keeps_its_markers(kernel):
    code = "def double(x): return 2 * x\ndouble = np.errstate(all='ignore')(double)"
    assert kernel.graded(code, call="grade(double)")[0]["score"] == 100


def test_a_function_with_registered_cases_is_refused_rather_than_graded_without_them(kernel):
    kernel.printed("""
        import functools
        @functools.singledispatch
        def double(x): return None
        @double.register
        def _(x: int): return 2 * x
    """)
    assert "cannot be copied" in kernel.run("grade(double)")["error"][0]["traceback"][0]


def test_the_bonus_is_withheld_in_a_session_that_has_loaded_the_library(kernel):
    [result] = kernel.graded("def double(x): return 2 * x", call="grade(double)")
    assert (result["score"], result["bonus"]) == (100, 0)
    assert 'grade("FILE")' in result["bonus_note"]


def test_an_assignment_is_graded_live_and_a_mistake_costs_once(kernel):
    cells = "def stretch(x): return np.array(x)", "def shift(x): return stretch(x) + 1"
    statuses = [each["status"] for each in kernel.graded(*cells, call="grade('hw1')")]
    assert statuses == ["failed", "passed", "not_started"]


def test_the_display_escapes_the_learners_text_and_holds_no_hidden_case(kernel):
    kernel.run("def stretch(x):\n    print('<b>', x)\n    raise ValueError('<script>')")
    [shown] = kernel.run("grade(stretch)")["display_data"]
    html = shown["data"]["text/html"]
    assert "&lt;script&gt;" in html
    assert "&lt;b&gt; [3, 4]" in html
    assert "<script>" not in html
    assert "31337" not in str(shown)


def test_show_keeps_latex_and_hints_come_one_at_a_time(kernel):
    def markdown(code):
        return kernel.run(code)["display_data"][0]["data"]["text/markdown"]

    assert "$y_i = 2 x_i$" in markdown("show('stretch')")
    assert "31337" not in markdown("show('hw1')")
    assert "Multiply" not in markdown("hint('stretch')")
    assert "Multiply" in markdown("hint('stretch')")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("grade('strech')", "stretch"),
        ("grade(np.ones(2))", "uncalled"),
        ("def mine(x): pass\ngrade(mine)", "exercise="),
        ("g = (x for x in [])\ndef double(x): return g\ngrade(double)", "uses g, which cannot"),
    ],
)
def test_a_bad_call_gets_one_sentence(kernel, code, words):
    [sentence] = kernel.run(code)["error"][0]["traceback"]
    assert words in sentence


def test_a_changed_course_is_noticed(kernel, home):
    def status():
        return kernel.graded(call="grade(triple, course='../other')")[0]["status"]

    kernel.run("def triple(x): return 3 * x")
    home.write("other/cases/triple.yaml", "files: [k.txt]\ncases: [{name: a, input: {x: 1}}]")
    home.write("other/solutions/triple.py", "def triple(x): return int(open('k.txt').read()) * x")
    for k, expected in ("3", "passed"), ("4", "failed"):
        home.write("other/k.txt", k)
        assert status() == expected
    home.write("other/solutions/triple.py", "def triple(x): return 3 * x")
    assert status() == "passed"


def test_the_helper_outlives_a_crash_and_an_interrupt_and_dies_with_the_kernel(home):
    kernel = Kernel(home.path / "work")
    try:
        crash = "import os\nfrom grader import grade\ndef double(x): os.abort()"
        assert kernel.graded(crash, call="grade(double)")[0]["score"] == 0
        process = psutil.Process(int(kernel.printed("print(os.getpid())")))
        [helper] = process.children()
        kernel.client.execute("def double(x):\n    while True: pass\ngrade(double)", **GO_ON)
        eventually(lambda: any(each.children() for each in helper.children()))
        kernel.manager.interrupt_kernel()
        assert kernel.client.get_shell_msg(timeout=30)["content"]["ename"] == "KeyboardInterrupt"
        [result] = kernel.graded("def double(x): return 2 * x", call="grade(double)")
        assert (result["score"], process.children()) == (110, [helper])
        family = process.children(recursive=True)
        process.kill()
        eventually(lambda: not any(map(is_alive, family)))
    finally:
        kernel.stop()


def test_a_script_is_graded_on_its_own_lines_and_modules(home):
    home.write("work/mine/tools.py", "def half(x): return x / 2")
    code = """\
        from grader import grade
        from tools import half
        def double(x):
            return x / half(x - 1)
        print(grade(double))
    """
    out = python(home, "", home.write("work/mine/try.py", code))
    assert "ZeroDivisionError" in out
    assert "line 4, in double\n    │ return x / half(x - 1)" in out


def test_a_repl_needs_no_source_and_is_still_held_to_forbid(home):
    code = """\
        import math, sys
        from grader import grade
        class Two:
            def of(self, x): return x * math.floor(2.5)

        def double(x): return Two().of(x)

        grade(double)
        print({"numpy", "yaml", "IPython"} & set(sys.modules))
        import numpy as np
        length = np.linalg.norm
        def attempt(function):
            try: print("passed" if grade(function, exercise="norm") else "refused", end=" ")
            except Exception as error: print("refused" if "forbid" in str(error) else 0, end=" ")

        attempt(lambda x: math.hypot(*x))
        attempt(lambda x: np.linalg.norm(x))
        attempt(lambda x: length(x))
        attempt(lambda x: sum(v * v for v in x) ** 0.5)
    """
    out = python(home, code, "-i")
    assert "Score 110 / 100" in out
    assert "passed refused refused refused" in out
    assert "set()" in out


def test_importing_the_package_imports_nothing_else(home):
    code = "import sys; before = set(sys.modules); import grader; print(set(sys.modules) - before)"
    assert python(home, code) == "{'grader'}\n"


def test_a_handouts_notebook_runs_from_the_top_and_is_handed_in_as_it_is(home):
    assert home.grade("export", "student", "out", "--course", "course", "--notebook").code == 0
    assert not list((home.path / "out").rglob("*.py"))
    notebook = json.loads(home.read("out/exercises/double.ipynb"))
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    cells[1]["source"] = ["def double(x):\n", "    return 2 * x"]
    cells[2]["source"] += ["\nresult = grade(double)\nassert result.passed\nprint(result.score)"]
    kernel = Kernel(home.path / "out" / "exercises")
    try:
        assert "".join(kernel.printed("".join(cell["source"])) for cell in cells) == "110\n"
    finally:
        kernel.stop()
    home.write("handed/double.ipynb", json.dumps(notebook).encode())
    result = home.grade("handed/double.ipynb", "--course", "course", "--format", "json").exercise
    assert (result["score"], result["notes"]) == (110, [])


def test_the_first_cell_sets_up_from_the_zip_alone_where_colab_is(home):
    assert home.grade("export", "student", "kit", "--course", "course", "--notebook").code == 0
    first = "".join(json.loads(home.read("kit/exercises/hw1.ipynb"))["cells"][0]["source"])
    upload = f"def upload(): return {{{str(home.path / 'kit' / 'colab.zip')!r}: b''}}"
    home.write("content/google/colab/files.py", upload)  # a stand-in for Colab's own
    work = "def stretch(x): return [2 * v for v in x]\nimport grader\n"
    report = "print(grade(stretch).passed, grader.__file__.startswith(os.getcwd()))"
    ran = subprocess.run(
        [sys.executable, "-c", f"import google.colab\n{first}\n{work}{report}"],
        cwd=home.path / "content",
        env=environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.stdout.endswith("True True\n"), ran.stderr


def test_a_result_has_the_faulty_line(kernel):
    code = "def double(x):\n    y = 2 + x\n    return y"
    [result] = kernel.graded(code, call="grade(double)")
    assert result["suspects"][0]["line"] == 2
