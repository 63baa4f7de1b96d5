"""Guesses which warm parent a `grade` command will need, and starts it. Only speed rests on it.

It runs before the rest of the grader is imported, so that NumPy's import goes on meanwhile.
"""

import os
from argparse import Namespace

from grader.course.folder import find_folder
from grader.fault import Fault
from grader.run import boot

_PLAIN, _NUMPY = frozenset[str](), frozenset(["numpy"])


def head_start(options: Namespace) -> dict[frozenset[str], boot.Parent]:
    if not boot.can_fork():
        return {}
    try:
        modules = _likely_modules(options)
    except (Fault, OSError):  # the command itself will say what is wrong
        return {}
    return {modules: boot.start_parent(modules)}


def _likely_modules(options: Namespace) -> frozenset[str]:
    course = find_folder(options.course)
    paths = (
        os.path.join(course.work_folder(), f"{text}.py") if text in course.case_files else text
        for text in options.targets
    )
    if (path := next(filter(os.path.isfile, paths), None)) is None:
        return _NUMPY
    with open(path, "rb") as file:
        code = file.read(2**16)
    return _NUMPY if b"import numpy" in code or b"from numpy" in code else _PLAIN
