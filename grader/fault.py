class Fault(Exception):
    """The command, the course or the grader is at fault: exit 2, and never a learner's score."""
