"""A notebook's function returns here what it returns in IPython, which is the oracle."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest
from batches import said
from harness import Desk, environment, notebook

pytestmark = pytest.mark.skipif(
    not (find_spec("IPython") and find_spec("matplotlib")), reason="needs IPython and matplotlib"
)

INPUTS = [1, 2], [3, 5, 8]
TOTAL = "def f(x):\n    return sum(x)"
OLDER = "def f(x):\n    return -1"
SCALED = "def f(x):\n    return settings['scale'] * sum(x)"
CONFIGURE = "settings = {'scale': 1}\ndef configure(scale=3):\n    settings['scale'] = scale"
SLOW = "import time\ntime.sleep(600)"  # the oracle does not wait for it
NOTEBOOKS = {
    "display": ["def f(x):\n    e = sum(x)\n    display(e)\n    return e"],
    "display_two": ["def f(x):\n    display(x, 'so far')\n    return max(x)"],
    "display_imported": [
        "from IPython.display import display",
        "def f(x):\n    display(x)\n    return max(x)",
    ],
    "plots_in_a_loop": [
        "import matplotlib.pyplot as plt\nfrom IPython.display import clear_output",
        "K = 0\nfor i in range(4):\n    K += i\n    if i: plt.plot([K])\n    clear_output()",
        "def f(x):\n    return K * sum(x)",
    ],
    "stopped": [TOTAL, f"assert False, 'an old version'\n{OLDER}"],
    "stopped_by_exit": [f"import sys\n{TOTAL}\nsys.exit()\n{OLDER}"],
    "stopped_earlier": [f"{OLDER}\nraise SystemExit", TOTAL],
    "env": ["import os\n%env K=3", "def f(x):\n    return int(os.environ['K']) * sum(x)"],
    "prompts": [">>> def f(x):\n...     return sum(x)"],
    "pylab": ["%pylab inline", "def f(x):\n    return sqrt(array(x)).sum()"],
    "pylab_np": ["%pylab inline", "def f(x):\n    return np.mean(x)"],
    "pylab_shadows": ["%pylab inline", "def f(x):\n    return sum([x, x], axis=0)"],
    "timeit": [TOTAL, "%%timeit -n1 -r1\nsum = 0\nfor i in range(3):\n    sum += i"],
    "timeit_defines": [TOTAL, f"%%timeit -n1 -r1\n{OLDER}"],
    "timeit_global": ["K = 2\ndef f(x):\n    return K * sum(x)", "%%timeit -n1 -r1\nK = 5"],
    "time_keeps": ["K = 2\ndef f(x):\n    return K * sum(x)", "%%time\nK = 5"],
    "writefile": [TOTAL, f"%%writefile old.py\n{OLDER}"],
    "writefile_appends": [TOTAL, "%%writefile -a old.py\nsum = max"],
    "file": [TOTAL, f"%%file old.py\n{OLDER}"],
    "try_imports": [
        "try:\n    import matplotlib.pyplot as plt\n    import numpy as np\n"
        "except ImportError:\n    np = None",
        "def f(x):\n    return np.sum(x)",
    ],
    "try_with_a_setting": [
        "try:\n    import matplotlib.pyplot as plt\n    plt.style.use('ggplot')\n"
        "    import numpy as np\nexcept ImportError:\n    pass",
        "def f(x):\n    return np.sum(x)",
    ],
    "try_with_a_flag": [
        "try:\n    import matplotlib\n    from numpy import prod\n    READY = True\n"
        "except Exception:\n    print('install them')",
        "def f(x):\n    return prod(x)",
    ],
    "configure": [CONFIGURE, SCALED, "configure()", SLOW],
    "configure_global": [
        "K = 1\ndef configure(k):\n    global K\n    K = k",
        "def f(x):\n    return K * sum(x)",
        f"configure(4)\n{SLOW}",
    ],
    "format_3": ["import math", "def f(x):\n    total = sum(x)\n    return math.sqrt(total)"],
    "format_3_comment": ["# the sum\ndef f(x):\n\n    return sum(x)"],
}
ORACLE = """
import json, sys, time
from IPython.core.interactiveshell import InteractiveShell

notebooks, inputs = json.load(sys.stdin)
time.sleep = lambda seconds: None
shell = InteractiveShell.instance()
shell.enable_gui = lambda gui=None: None  # as in a kernel, which has no window
answers = {}
for name, cells in notebooks.items():
    shell.reset()
    for cell in cells:
        ran = shell.run_cell(cell)
        if not name.startswith("stopped"):
            ran.raise_error()
    answers[name] = [shell.user_ns["f"](x) for x in inputs]
with open("answers.json", "w") as file:
    json.dump(answers, file, default=lambda value: value.tolist())
"""


def saved(name, cells):
    if not name.startswith("format_3"):
        return notebook(*cells)
    listed = [{"cell_type": "code", "input": cell.split("\n")} for cell in cells]
    return json.dumps({"nbformat": 3, "worksheets": [{"cells": listed}]})


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    ipython = tmp_path_factory.mktemp("ipython")
    oracle = subprocess.run(
        [sys.executable, "-c", ORACLE],
        input=json.dumps([NOTEBOOKS, INPUTS]),
        cwd=ipython,
        env=environment(IPYTHONDIR=ipython),
        capture_output=True,
        text=True,
    )
    assert oracle.returncode == 0, oracle.stdout + oracle.stderr
    desk = Desk(tmp_path_factory.mktemp("notebooks"))
    files = []
    for name, answers in json.loads((ipython / "answers.json").read_text()).items():
        cases = [
            {"name": f"case {number}", "input": {"x": x}, "expected": answer}
            for number, (x, answer) in enumerate(zip(INPUTS, answers, strict=True))
        ]
        desk.course(json.dumps({"function": "f", "cases": cases}), None, name)
        files.append(desk.write(f"work/{name}/{name}.ipynb", saved(name, NOTEBOOKS[name])))
    ran = desk.grade(*files, "--format", "json")
    assert not ran.result["faults"]
    return {result["name"]: result for result in ran.result["exercises"]}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebooks_function_returns_what_it_does_in_ipython(results, name):
    assert results[name]["status"] == "passed", said(results[name])
