"""The lines that the search for a repair points at. They end a report, since they come last."""

from collections.abc import Iterator

from grader.model.result import Result, Suspect
from grader.report.lines import Line, paragraph

ONE_CHANGE = "One small change here passes every visible case."
SEVERAL_CHANGES = "A few small changes, one of them here, pass every visible case."


def suspect_lines(result: Result, width: int) -> Iterator[Line]:
    for each in result.exercises:
        if each.suspects:
            name = f" in {each.exercise.name}" if len(result.exercises) > 1 else ""
            yield from [[], [(f"  Where to look{name}", "bold")]]
        for suspect in each.suspects:
            yield [(f"    {suspect.frame.heading}:  ", "bold"), (suspect.frame.text, "cyan")]
            yield from paragraph(sentence(suspect), "", width, "    ")


def sentence(suspect: Suspect) -> str:
    claim = SEVERAL_CHANGES if suspect.is_joint else ONE_CHANGE
    return f"{claim} {suspect.question}"
