"""The entry point. It sets the slowest work going before anything else is imported."""

import gc
import os
import sys

from grader import COMMANDS

# `python -m` puts the working directory first, where a learner's math.py would shadow the real one.
sys.path.sort(key=lambda entry: entry == os.getcwd())


def main() -> None:
    from grader.run.boot import head_start

    gc.set_threshold(50_000)  # start-up makes many objects, and no garbage
    for libraries in _likely_libraries(sys.argv[1:]):
        head_start(libraries)
    from grader import cli

    code = cli.main(sys.argv[1:])
    gc.freeze()  # spares the interpreter a last, pointless collection
    sys.exit(code)


def _likely_libraries(arguments: list[str]) -> list[frozenset[str]]:
    """A guess at the warm parents that `grade FILE` or `grade NAME` needs. Only speed rests on it."""
    plain, numpy = frozenset[str](), frozenset(["numpy"])
    if not arguments:
        return [numpy]
    if {"-h", "--help", "--version", *COMMANDS} & {*arguments}:
        return []
    for argument in arguments:
        for path in (argument, os.path.join("exercises", f"{argument}.py")):
            if os.path.isfile(path) and os.access(path, os.R_OK):
                with open(path, "rb") as file:
                    return [numpy if b"import numpy" in file.read(2**16) else plain]
    return []


if __name__ == "__main__":
    main()
