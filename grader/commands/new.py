"""`grade new`."""

import keyword
import os
from argparse import Namespace

from grader import COMMANDS, LATER_COMMANDS
from grader.course.course import Course, find_course
from grader.course.stub import UNROUNDED
from grader.course.workspace import create
from grader.fault import Fault
from grader.report.lines import paragraph
from grader.report.terminal import show, width

# Commands, and the names that the reference below would shadow or that mean something in one.
_TAKEN = *COMMANDS, *LATER_COMMANDS, "sum", "len", UNROUNDED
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
    if not name.isidentifier() or keyword.iskeyword(name) or name in _TAKEN:
        raise Fault(
            f"{name!r} cannot name an exercise. Use a new function's name, such as ridge_fit."
        )
    root = options.course or _nearest_root()
    show([[(f"Wrote {path}", "")] for path in _write_exercise(name, root)])
    course = Course(root, root)
    if not options.course and (root or course.is_built_in):
        note = (
            f"{name} is now part of {course.label}. For a course of your own, delete these files "
            f"and run, in an empty folder: grade new {name} --course ."
        )
        show(paragraph(note, "yellow", width(), ""))
    show([[("Next:  ", "dim"), (f"grade check {name}", "cyan")]])
    return 0


def _write_exercise(name: str, root: str) -> list[str]:
    """Writes all of its files or none, and returns their paths."""

    def path_of(folder: str, suffix: str) -> str:
        return os.path.normpath(os.path.join(root, folder, name + suffix))

    templates = {
        path_of("cases", ".yaml"): _CASE_FILE,
        path_of("cases", ".py"): _GENERATOR,
        path_of("solutions", ".py"): _REFERENCE,
    }
    stub = path_of("exercises", ".py")
    for path in (*templates, stub, path_of("cases", ".yml")):
        if os.path.lexists(path):
            raise Fault(f"{path} already exists. Choose another name.")
    for path, template in templates.items():
        create(path, template.format(name=name))
    create(stub, Course(root, root).load(name).stub)
    return [*templates, stub]


def _nearest_root() -> str:
    course = find_course(None)
    if course.home is None:
        return ""  # a new course, here
    if course.home != course.root:
        raise Fault(
            "This is a learner's workspace. Start a course with: grade new NAME --course DIR"
        )
    return course.root
