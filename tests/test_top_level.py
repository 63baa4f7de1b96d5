"""A `.py` file is graded as the same text would be in a notebook."""

import pytest
from batches import grade_each, said
from harness import DOUBLE, DOUBLE_CASES, Desk, notebook

SKIPPED = {  # each file, and a word that its note must have
    "unused_plot": ("import matplotlib.pyplot as plt\n" + DOUBLE, "matplotlib"),
    "absent_module": ("from course_tools import check\n" + DOUBLE, "course_tools"),
    "one_of_two": ("import seaborn, math\ndef double(x): return math.fsum([x, x])", "seaborn"),
    "stale_test": (DOUBLE + "assert double(2) == 5\n", "AssertionError"),
    "stale_call": ("print(double(1))\n" + DOUBLE, "NameError"),
    "absent_data": ("rows = open('train.csv').read()\n" + DOUBLE, "train.csv"),
    "exits": (DOUBLE + "import sys\nsys.exit(1)\n", "exit()"),
    "in_between": ("1 / 0\nTWO = 2\ndef double(x): return TWO * x", "ZeroDivisionError"),
}
NEEDED = {  # each file needs on its last case what was skipped, and must be told its cause
    "an_import": ("import scipy as sp\ndef double(x): return 2 * x if x < 3 else sp.e", "scipy"),
    "a_name": ("from sympy import N\ndef double(x): return 2 * x if x < 3 else N(6)", "sympy"),
    "a_line": ("SIX = 6 / 0\ndef double(x): return 2 * x if x < 3 else SIX", "skipped"),
}
WITH_NUMPY = {
    "beside_a_refusal": "import numpy, seaborn\n" + DOUBLE,
    "after_a_refusal": "import seaborn, numpy\n" + DOUBLE,
    "in_a_failing_line": "from numpy import no_such_name\n" + DOUBLE,
}
NO_NOTE_NEEDED = {
    "exported": "get_ipython().run_line_magic('matplotlib', 'inline')\n" + DOUBLE,
    "parameter_type": "def double(x: np.ndarray):\n    return 2 * x\n",
    "return_type": "def double(x) -> List[float]:\n    return 2 * x\n",
    "helpers_type": "def add(a: pd.Series): return a + a\ndef double(x): return add(x)",
    "variables_type": "TWO: np.int64 = 2\ndef double(x): return TWO * x",
    "inner_type": "def double(x):\n    def add(a: Tensor): return a + a\n    return add(x)",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Each text's result as a script and as a notebook."""
    desk = Desk(tmp_path_factory.mktemp("top_level"))
    desk.course("bonus: {points: 10}\n" + DOUBLE_CASES)
    texts = {label: text for label, (text, _) in (SKIPPED | NEEDED).items()}
    texts |= WITH_NUMPY | NO_NOTE_NEEDED
    scripts = grade_each(desk, texts)
    cells = {f"{label}_cell": notebook(text) for label, text in texts.items()}
    notebooks = grade_each(desk, cells, name="double.ipynb")
    return {label: (scripts[label], notebooks[f"{label}_cell"]) for label in texts}


@pytest.mark.parametrize("label", SKIPPED)
def test_a_top_level_statement_that_fails_is_skipped_with_a_note(graded, label):
    for result in graded[label]:
        assert result["score"] == 110, said(result)
        assert SKIPPED[label][1] in " ".join(result["notes"])


@pytest.mark.parametrize("label", NEEDED)
def test_a_case_that_needs_what_was_skipped_says_so(graded, label):
    for result in graded[label]:
        assert [case["status"] for case in result["cases"]] == ["passed", "passed", "error"]
        assert NEEDED[label][1] in said(result).lower()
        assert "spelling" not in said(result)


@pytest.mark.parametrize("label", WITH_NUMPY)
def test_an_import_of_numpy_in_a_skipped_statement_still_costs_the_bonus(graded, label):
    assert [result["score"] for result in graded[label]] == [100, 100]


@pytest.mark.parametrize("label", NO_NOTE_NEEDED)
def test_an_exported_magic_or_an_undefined_annotation_costs_nothing(graded, label):
    assert [result["score"] for result in graded[label]] == [110, 110]
