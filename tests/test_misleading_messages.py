"""Files that do not load or run as their writers think: the message names the true cause."""

import json

import pytest
from harness import DOUBLE, Desk, notebook

STUB = "def double(x):\n    pass\n"
SUMMING = "def double(x):\n    return sum([x, x])\n"


def with_markdown(text, *code):
    cells = json.loads(notebook(*code))["cells"]
    markdown = {"cell_type": "markdown", "source": text.splitlines(True)}
    return json.dumps({"nbformat": 4, "cells": [*cells, markdown]}).encode()


# Each file, with what must be said of it and what must not.
FILES = {
    "unset in a branch": (
        "def double(x):\n    if x > 9:\n        y = 2 * x\n    return y\n",
        "look for a branch",
        "spelling",
    ),
    "skipped star import": (
        "from sympy import *\ndef double(x):\n    return Integer(2) * x\n",
        "needs Integer, perhaps from line 1, which was skipped",
        "not been defined",
    ),
    "import under the main guard": (
        "def double(x):\n    return math.fsum([x, x])\nif __name__ == '__main__':\n import math\n",
        "needs math, but line 3 was skipped",
        "never imported",
    ),
    "import in a broken cell": (
        notebook("import math as m\nprint 'hi'", "def double(x):\n    return m.fsum([x, x])"),
        "needs m, but all the code around cell 1, line 2 was skipped",
        "not been defined",
    ),
    "set under timeit": (
        notebook("%%timeit\ntwo = 2", "def double(x):\n    return two * x"),
        "a %%timeit cell defines nothing",
        "not been defined",
    ),
    "set by a shell line": (
        notebook("two = !echo 2", "def double(x):\n    return int(two[0]) * x"),
        "needs two, but cell 1, line 1 was skipped",
        "not been defined",
    ),
    "tab, then spaces": ("def double(x):\n\ty = 2\n    return y * x\n", "Tabs", "Line it up"),
    "spaces, then tab": ("def double(x):\n    y = 2\n\treturn y\n", "spaces only", "Line it up"),
    "spaces alone": ("def double(x):\n    y = 2\n  return y * x\n", "Line it up", "Tabs"),
    "prose and a fence": (f"Here's the code:\n```python\n{DOUBLE}```\n", "fence", "unterminated"),
    "apostrophe in a fence": (f"```python\n{DOUBLE}It's done\n```\n", "fence", "unterminated"),
    "fence in a docstring": ('"""\n```\n"""\ndef double(x)\n', "Line 4", "fence"),
    "Markdown answer": (with_markdown(DOUBLE, STUB), "Cell 2 holds double", "not_started"),
    "Markdown alone": (with_markdown(DOUBLE, "x = 1"), "Make it a code cell", "No function"),
    "stub quoted in Markdown": (with_markdown(f"```\n{STUB}```", STUB), "not_started", "Markdown"),
    "blank copy": (notebook(DOUBLE, STUB), "Cell 2, line 1: this blank copy", "not_started"),
    "two blank copies": (notebook(STUB, STUB), "not_started", "blank copy"),
    "sum rebound": (notebook(SUMMING, "sum = 0"), "Cell 2, line 1 gives sum a new", "brackets"),
    "sum rebound locally": (
        "def double(x):\n    sum = 0\n    return sum([x, x])\n",
        "hid a built-in function",
        "brackets",
    ),
    "sum only as a method": (
        "sum = 0\ndef double(x):\n    return x(1).sum()\n",
        "'int' object is not callable",
        "built-in",
    ),
    "global rebound": (
        notebook("k = 2", "def double(x):\n    return k * x", "for k in range(5): pass"),
        "Cell 3, line 1 gives k a new value, and double uses that name",
        "brackets",
    ),
    "unrelated global rebound": (
        notebook("x = 2", "def double(x):\n    return 3 * x", "x = 5"),
        "failed",
        "new value",
    ),
}


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("messages"))
    desk.course()
    paths = [
        desk.write(f"{number}/double.{'py' if isinstance(code, str) else 'ipynb'}", code)
        for number, (code, _, _) in enumerate(FILES.values())
    ]
    results = desk.grade("--format", "json", *paths).result["exercises"]
    return dict(zip(FILES, map(json.dumps, results), strict=True))


@pytest.mark.parametrize("name", FILES)
def test_the_true_cause_is_named(said, name):
    _, true, misleading = FILES[name]
    assert true in said[name]
    assert misleading not in said[name]


def test_advice_on_a_missing_parameter_keeps_its_default(desk):
    desk.course(
        "cases: [{name: a, input: {x: -1, alpha: 0.5}}, {name: b, input: {x: -2, alpha: 0.3}}]",
        "def leaky(x, alpha=0.01):\n    return max(x, alpha * x)\n",
        "leaky",
    )
    ran = desk.submit("def leaky(x):\n    return x\n", name="leaky.py")
    assert "Write: def leaky(x, alpha=0.01):" in ran.exercise["error"]
