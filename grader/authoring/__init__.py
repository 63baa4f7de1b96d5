"""What instructors do with a course: prove it, and export it.

For `grade check`, audit.py finds errors, advice.py warnings, and survivors.py the mutants that the
cases miss. For `grade export`, handout.py, notebooks.py and autograder.py each write one kind.
"""
