"""Which of a learner's files answers which exercise.

hand_in.py reads the files, matching.py says what each could answer, and placing.py ranks them.
On the way, own_modules.py finds what a file imports, and roles.py tells an answer from its helpers
and tests. targets.py does all this for what a command line names.
"""
