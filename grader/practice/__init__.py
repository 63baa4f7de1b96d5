"""A learner's way through a course: where they stand, their hints, and the solutions they earn.

survey.py grades what has changed, state.py keeps the outcome in the workspace, and progress.py
reads it back. No grade rests on what is kept.
"""
