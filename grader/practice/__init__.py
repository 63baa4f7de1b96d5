"""A learner's way through a course: where they stand, their hints, and the solutions they earn.

progress.py answers `grade list` from a cache in the workspace (state.py), for as long as the files'
sizes and times (stamps.py) are the same. Otherwise standings.py grades what has changed, but not
the stubs that untouched.py can tell at sight. No grade rests on what is kept.

examples.py, hints.py and solution.py choose what `grade show`, `hint` and `solution` give.
saves.py and abandoned.py let `grade watch` start over on a save.
"""
