"""Guesses which warm parents a `grade` command will need, and starts them. Only speed rests on it.

It runs before the rest of the grader is imported, so that NumPy's import goes on meanwhile.
"""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from grader.course.folder import CourseFolder, find_folder
from grader.fault import Fault
from grader.run import boot

_PLAIN, _NUMPY = frozenset[str](), frozenset(["numpy"])


def head_start(options: Namespace) -> dict[frozenset[str], boot.Parent]:
    started = {}
    with suppress(Fault, OSError):  # the command itself will say what is wrong
        for modules in _likely_modules(options) if boot.can_fork() else ():
            started[modules] = boot.start_parent(modules)
    return started


def _likely_modules(options: Namespace) -> Iterator[frozenset[str]]:
    course = find_folder(options.course)
    paths = (
        os.path.join(course.work_folder(), f"{text}.py") if text in course.case_files else text
        for text in options.targets
    )
    if (path := next(filter(os.path.isfile, paths), None)) is None:
        yield _NUMPY
        return
    with open(path, "rb") as file:
        code = file.read(2**16)
    if b"import numpy" in code or b"from numpy" in code:
        yield _NUMPY
        return
    yield _PLAIN
    names = (name for name in course.case_files if os.fsencode(f"def {name}(") in code)
    if any(_will_run_its_reference(course, name) for name in names):
        yield _NUMPY


def _will_run_its_reference(course: CourseFolder, name: str) -> bool:
    """Generated cases need it, the first time."""
    from grader.cache import user_cache
    from grader.course.yaml_reader import is_cached

    generates = os.path.exists(course.path("cases", f"{name}.py"))
    return generates and not is_cached(course.case_files[name], user_cache())
