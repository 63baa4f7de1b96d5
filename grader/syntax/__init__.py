"""What can be told from Python source without running it. The grader and the workers share it.

Its modules differ in what they take:

    bytes          scanning.py, which is all that the grader itself does with a learner's file
    a syntax tree  dependencies.py, grading_cells.py, edits/, and scripts.py for a case's `run`
    compiled code  code_objects.py
    names          spelling.py
"""
