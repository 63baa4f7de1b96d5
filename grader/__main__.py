import os
import sys

# `python -m` puts the working directory first, where a learner's math.py would shadow the real one.
sys.path.sort(key=lambda entry: entry == os.getcwd())

from grader.cli import main

main()
