"""A learner's way through a course: where they stand, their hints, and the solutions they earn."""
