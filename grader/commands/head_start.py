"""Guesses which warm parents a command line will need, and starts them. Only speed rests on it.

This runs before argparse or anything else is imported, so it reads the arguments loosely.
"""

import os

from grader import COMMANDS
from grader.course.folder import find_course
from grader.fault import Fault
from grader.run import boot

_PLAIN, _NUMPY = frozenset[str](), frozenset(["numpy"])


def head_start(arguments: list[str]) -> None:
    if boot.can_fork() and not {"-h", "--help", "--version", *COMMANDS} & {*arguments}:
        try:
            needed = _likely_libraries(arguments)
        except (Fault, OSError):  # the command itself will say what is wrong
            return
        boot.head_starts.update({libraries: boot.start_parent(libraries) for libraries in needed})


def _likely_libraries(arguments: list[str]) -> list[frozenset[str]]:
    given = arguments[arguments.index("--course") + 1 :] if "--course" in arguments else []
    course = find_course(given[0] if given else None)
    paths = (course.work_path(text) if text in course.case_files else text for text in arguments)
    path = next(filter(os.path.isfile, paths), None)
    if path is None:
        return [_NUMPY]
    with open(path, "rb") as file:
        code = file.read(2**16)
    if b"import numpy" in code or b"from numpy" in code:
        return [_NUMPY]
    names = (name for name in course.names if os.fsencode(f"def {name}(") in code)
    generates = any(os.path.exists(course.support_path(name)) for name in names)
    return [_NUMPY, _PLAIN] if generates else [_PLAIN]  # generated cases need the reference
