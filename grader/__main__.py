"""The entry point."""

import gc
import os
import sys

# `python -m` puts the working directory first, where a learner's math.py would shadow the real one.
sys.path.sort(key=lambda entry: entry == os.getcwd())


def main() -> None:
    gc.set_threshold(50_000)  # start-up makes many objects, and no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # should the judge need NumPy
    from grader import cli

    code = cli.main(sys.argv[1:])
    os._exit(code)  # all is written and closed, and taking the interpreter apart costs milliseconds


if __name__ == "__main__":
    main()
