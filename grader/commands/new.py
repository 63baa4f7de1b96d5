import keyword
import os
from argparse import Namespace

from grader import COMMANDS, LATER_COMMANDS
from grader.course.course import Course, find_course
from grader.course.workspace import create
from grader.fault import Fault
from grader.report.terminal import show

_CASE_FILE = """\
format: 1
title: Center a list of numbers
difficulty: easy
topic: Warm-up
minutes: 5
statement: |
  Subtract the mean from each of `values`, and return the results as a list.
generate: inputs  # a function in cases/{name}.py

cases:
  - name: Three numbers
    input: {{values: [1, 2, 6]}}
    expected: [-2, -1, 3]
    explanation: The mean is 3.
  - name: One number  # with no `expected`, the reference gives the answer
    input: {{values: [4.5]}}

mistakes:
  - name: divided by n - 1
    hint: A mean divides by the number of values, not by one less.
    replace: {{len(values): (len(values) - 1)}}
"""
_GENERATOR = """\
def inputs(rng):
    for size in range(2, 10):
        yield {{"values": [rng.randint(-9, 9) for _ in range(size)]}}
"""
_REFERENCE = '''\
def {name}(values: list[float]) -> list[float]:
    """Return the values less their mean."""
    mean = sum(values) / len(values)
    return [value - mean for value in values]
'''


def run(options: Namespace) -> int:
    name = options.name
    if (
        not name.isidentifier()
        or keyword.iskeyword(name)
        or name in (*COMMANDS, *LATER_COMMANDS, "sum", "len", "unrounded")
    ):
        raise Fault(
            f"{name!r} cannot name an exercise. Use a new function's name, such as ridge_fit."
        )
    root = options.course or _nearest_root()
    files = {
        f"cases/{name}.yaml": _CASE_FILE,
        f"cases/{name}.py": _GENERATOR,
        f"solutions/{name}.py": _REFERENCE,
    }
    paths = [
        os.path.normpath(os.path.join(root, path)) for path in (*files, f"exercises/{name}.py")
    ]
    for path in [*paths, os.path.join(root, "cases", f"{name}.yml")]:
        if os.path.lexists(path):
            raise Fault(f"{path} already exists. Choose another name.")
    for path, text in zip(paths, files.values(), strict=False):
        create(path, text.format(name=name))
    create(paths[-1], Course(root, root).load(name).stub)
    show(
        [
            *([(f"Wrote {path}", "")] for path in paths),
            [("Next:  ", "dim"), (f"grade check {name}", "cyan")],
        ]
    )
    return 0


def _nearest_root() -> str:
    course = find_course(None)
    if course.home is None:
        return ""  # a new course, here
    if course.home != course.root:
        raise Fault(
            "This is a learner's workspace. Start a course with: grade new NAME --course DIR"
        )
    return course.root
