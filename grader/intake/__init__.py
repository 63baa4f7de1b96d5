"""Which of a learner's files answers which exercise.

hand_in.py reads the files, matching.py says what each could answer, and placing.py ranks them.
targets.py does all three for what a command line names.
"""
