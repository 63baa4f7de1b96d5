import json

import pytest
from harness import DOUBLE, NUMPY_PCA, PLAIN_RATIO, RATIO, notebook


def submit(desk, *cells):
    desk.course()
    return desk.submit(notebook(*cells), name="Untitled3.ipynb").exercise


def test_a_notebook_as_it_really_is(desk):
    exercise = submit(
        desk,
        "%matplotlib inline\n!pip install x \\\n  y\nfiles = !ls\nt = %timeit -o f()\nlen?",
        "import matplotlib.pyplot as plt\nimport math\nplt.plot([1])\nstray\nTWO = (5\n  % 3)",
        "time = 3\nTWO = (TWO\n  %time + 0)",
        "a " * 100_000,
        "%%bash\necho 'not Python",
        "def double(x):\n    return 0",
        "if True:\n    !echo don't\nawait nothing()\ninput()\nexit()",
        "%%time\ndef double(x):\n    return math.floor(TWO) * x",
        "this is prose, in a code cell",
        "double = double(2)",
    )
    assert exercise["status"] == "passed"
    assert "Skipped cell 2, line 1: the module matplotlib is not allowed" in exercise["notes"][0]
    assert "cell 2, line 4: NameError" in exercise["notes"][2]


def test_errors_cite_cell_and_line(desk):
    exercise = submit(desk, "x = 1", "\ndef double(x):\n    return 1 / 0")
    assert exercise["cases"][0]["message"].endswith("at cell 2, line 3")


def test_a_broken_last_definition_is_not_passed_over(desk):
    exercise = submit(desk, DOUBLE, "def double(x):\n    return (")
    assert exercise["status"] == "error"
    assert exercise["error"].startswith("Cell 2, line 2")


def test_one_notebook_may_answer_two_exercises(desk):
    result = desk.submit(notebook(PLAIN_RATIO, NUMPY_PCA), name="homework.ipynb").result
    assert [(e["name"], e["score"]) for e in result["exercises"]] == [(RATIO, 100), ("pca", 100)]


@pytest.mark.parametrize(
    "document",
    [
        {
            "cells": [
                {"cell_type": "markdown", "source": "# x"},
                {"cell_type": "code", "source": DOUBLE},
            ]
        },
        {"worksheets": [{"cells": [{"cell_type": "code", "input": [DOUBLE]}]}]},
    ],
    ids=["source as one string", "nbformat 3"],
)
def test_other_forms_of_notebook(desk, document):
    desk.course()
    assert desk.submit(json.dumps(document).encode("utf-8-sig"), name="a.ipynb").code == 0


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"cells": [7]}', b"[" * 10**5, DOUBLE.encode()], ids=len
)
def test_a_damaged_notebook_is_the_submissions_error(desk, content):
    desk.course()
    ran = desk.submit(content, name="double.ipynb")
    assert ran.code == 1
    assert "not a Jupyter notebook" in ran.exercise["error"]


def test_an_import_that_a_later_cell_uses_is_not_called_unused(desk):
    desk.course("bonus: {points: 1}\ncases: [{name: a, input: {x: 1}}]")
    cells = "import numpy as np", "def double(x): return np.add(x, x)"
    note = desk.submit(notebook(*cells), name="a.ipynb").exercise["bonus_note"]
    assert "imports numpy. Do without it" in note


def test_a_later_import_does_not_replace_the_learners_function(desk):
    assert submit(desk, DOUBLE, "from numpy import double")["status"] == "passed"


def test_an_indented_cell_is_matched_and_runs(desk):
    desk.course()
    cells = [{"cell_type": "code", "source": "  def double(x):\n    return 2 * x"}]
    assert desk.submit(json.dumps({"cells": cells}), name="a.ipynb").code == 0


def test_empty_cells_are_free_but_cells_of_code_are_limited(desk):
    assert submit(desk, *[""] * 20_000, DOUBLE)["status"] == "passed"
    ran = desk.submit(notebook(*["1"] * 5000, DOUBLE), name="double.ipynb")
    assert "over 5,000 cells" in ran.exercise["error"]


def test_a_notebook_beside_the_untouched_stub_is_the_one_that_counts(desk):
    desk.course()
    desk.grade("reset", "double")
    assert "not started" in desk.grade("list").out
    desk.write("exercises/double.ipynb", notebook(DOUBLE))
    assert desk.grade("double").code == 0
    assert "passed 100/100" in desk.grade("list").out


@pytest.mark.parametrize(
    "experiment",
    [
        "for x in range(10**12):\n    y = double(x)",
        "while True:\n    try: n = int(input('n? '))\n    except: print('again')",
    ],
    ids=["slow", "asks for ever"],
)
def test_an_endless_experiment_does_not_cost_the_function_its_grade(desk, experiment):
    table = "import math\nTABLE = []\nfor n in (1, 2):\n    TABLE.append(math.floor(n))"
    exercise = submit(desk, table, "def double(x): return TABLE[1] * x", experiment)
    assert exercise["status"] == "passed"
    assert "only what double needs was run" in exercise["notes"][0]


@pytest.mark.parametrize(
    "imports",
    [
        "import matplotlib.pyplot as plt, numpy as np",
        "try:\n    import seaborn\n    import numpy as np\nexcept ImportError:\n    !pip install x",
        "%time import numpy as np",
    ],
    ids=["one line", "one try", "timed"],
)
def test_what_a_function_needs_survives_what_is_missing_here(desk, imports):
    function = "def double(x: pd.DataFrame):\n    %time y = np.add(x, x)\n    return y"
    assert submit(desk, imports, function)["status"] == "passed"


def test_commas_in_outputs_are_free_but_items_are_limited(desk):
    desk.course()
    for outputs, code in ((['\\"' + "[1," * 10**6], 0), ([[]] * 10**6, 1), ([""] * 2 * 10**6, 1)):
        cells = [{"cell_type": "code", "source": DOUBLE, "outputs": outputs}]
        assert desk.submit(json.dumps({"cells": cells}), name="double.ipynb").code == code
