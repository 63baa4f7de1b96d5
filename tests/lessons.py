"""Small courses for the tests of the learner's commands and of the API."""

from harness import DOUBLE

LAYERS = '''\
import numpy as np

SCALE = 2.0
OFFSET = 1.0


def _spread(x):
    return SCALE * np.asarray(x)


def stretch(x):
    """Return twice x."""
    return _spread(x)  # the secret of stretch


def shift(x):
    """Return stretch(x), plus one."""
    return stretch(x) + OFFSET


def norm(x):
    """Return the length of x."""
    return np.sqrt(np.sum(np.square(x)))
'''
CASES = """\
cases:
  - {name: pair, input: {x: [3, 4]}}
  - {name: triple, input: {x: [1, 2, 2]}}
  - {name: secret, input: {x: [31337, 5]}, hidden: true}
"""


def homework(desk):
    """A course in course/, with `hw1` in one file and `double` on its own."""
    files = {
        "course.yaml": "solutions: after_pass\nassignments:\n"
        "  hw1: {title: Layers, exercises: [stretch, shift, norm]}\n",
        "solutions/layers.py": LAYERS,
        "cases/stretch.yaml": "file: layers.py\nhints: [Think., Multiply.]\n"
        f"statement: Return $y_i = 2 x_i$.\n{CASES}",
        "cases/shift.yaml": f"file: layers.py\nneeds: [stretch]\n{CASES}",
        "cases/norm.yaml": f"file: layers.py\nforbid: [numpy.linalg.norm, loops]\n{CASES}",
        "solutions/double.py": DOUBLE,
        "cases/double.yaml": "bonus: {points: 10, without: [numpy]}\nlimits: {seconds: 60}\n"
        "cases: [{name: one, input: {x: 1}}, {name: two, input: {x: 2}}]",
    }
    for path, text in files.items():
        desk.write(f"course/{path}", text)


def forty_two(desk):
    """A course in course/, of six weeks of seven exercises."""
    weeks = {f"week{w}": [f"times_{7 * w + i}" for i in range(7)] for w in range(6)}
    listed = (f"  {k}: {{title: Week {k[-1]}, exercises: {v}}}\n" for k, v in weeks.items())
    desk.write("course/course.yaml", f"assignments:\n{''.join(listed)}")
    for number in range(42):
        desk.write(f"course/solutions/times_{number}.py", times(number))
        cases = "".join(f"  - {{name: case {x}, input: {{x: {x}}}}}\n" for x in range(1, 31))
        desk.write(f"course/cases/times_{number}.yaml", f"hints: [Multiply.]\ncases:\n{cases}")


def times(number, factor=None):
    return f"def times_{number}(x):\n    return {number if factor is None else factor} * x\n"
