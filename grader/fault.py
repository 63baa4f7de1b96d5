class Fault(Exception):
    """The command, the course or the grader is at fault: exit 2, and never a learner's score."""

    # What a learner may be told instead, where the message could quote a hidden case.
    redacted: str | None = None


def located(path: str, line: int, message: str) -> Fault:
    fault = Fault(f"{path}:{line}: {message}")
    fault.redacted = f"{path}:{line}: the course has an error here. `grade check` explains it."
    return fault
