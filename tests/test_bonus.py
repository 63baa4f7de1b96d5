import pytest
from harness import DOUBLE, DOUBLE_CASES

LATE = "def double(x):\n    if x == 3:\n        {}\n    return 2 * x"


@pytest.fixture(autouse=True)
def course(desk):
    desk.course("bonus: {points: 10, without: [numpy]}\n" + DOUBLE_CASES)


@pytest.mark.parametrize(
    "preamble",
    [
        "# import numpy",
        '"""\nimport numpy as np\n"""',
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import numpy",
        "if __name__ == '__main__':\n    import numpy",
        "def never_called():\n    import numpy",
    ],
)
def test_an_import_that_never_runs_costs_nothing(desk, preamble):
    assert desk.submit(f"{preamble}\n{DOUBLE}").exercise["score"] == 110


@pytest.mark.parametrize(
    ("code", "line"),
    [
        (f"import math, numpy.linalg\n{DOUBLE}", 1),
        (f"try:\n    import numpy\nexcept ImportError:\n    pass\n{DOUBLE}", 2),
        (f"\nexec('imp' + 'ort numpy')\n{DOUBLE}", 2),
        (f"import pickle\npickle.loads(b'cnumpy\\narray\\n.')\n{DOUBLE}", 2),
        (f"import importlib.util\nimportlib.util.find_spec('numpy')\n{DOUBLE}", 2),
        (LATE.format("from numpy import sqrt"), 3),
        (LATE.format("__import__('num' + 'py')"), 3),
    ],
)
def test_any_route_to_numpy_passes_without_the_bonus_and_names_the_line(desk, code, line):
    exercise = desk.submit(code).exercise
    assert (exercise["status"], exercise["score"], exercise["bonus"]) == ("passed", 100, 0)
    assert f"Line {line} " in exercise["bonus_note"]


def test_an_unused_import_is_pointed_out(desk):
    note = desk.submit(f"import numpy as np\n# np.eye\n{DOUBLE}").exercise["bonus_note"]
    assert "Line 1" in note
    assert "Deleting that line earns" in note
    used = desk.submit("import numpy as np\ndef double(x): return np.add(x, x)").exercise
    assert "Deleting" not in used["bonus_note"]


def test_the_bonus_needs_every_case(desk):
    assert desk.submit("def double(x): return 2 * x * (x < 3)").exercise["bonus"] == 0
    exercise = desk.submit(DOUBLE, "--case", "one").exercise
    assert (exercise["bonus"], exercise["score"]) == (0, pytest.approx(100 / 3))


def test_silencing_the_report_of_an_import_gains_nothing(desk):
    code = """
        import sys
        '''
        import numpy
        '''
        def double(x):
            return sys.modules["numpy"].add(x, x)
    """
    assert desk.submit(code).exercise["bonus"] == 0
    without = "import sys\ndef double(x):\n    return 2 * x * ('numpy' not in sys.modules)"
    assert desk.submit(without).exercise["bonus"] == 10
