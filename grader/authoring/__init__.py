"""What instructors do with a course: prove it, and export it.

For `grade check`, audit.py finds an exercise's errors and advice.py its warnings. Mutation testing
follows: mutants.py lists small edits of the reference, and survivors.py finds those that pass every
case. For each it seeks a witness, an input that would catch it, among the cases that witnesses.py
makes from other seeds and from variations.py.

For `grade export`, handout.py, notebooks.py and autograder.py each turn prepared exams into the
files of one kind. The command writes them.
"""
