"""An exercise's examples and rules, as `grade show` gives them below its statement."""

from collections.abc import Iterator, Sequence

from grader.judge.compare import rounded
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.model.exercise import Case, Exercise
from grader.report.code import case_lines, value_lines
from grader.report.lines import Line, counted, paragraph
from grader.report.rules import describe_rule


def heading(exercise: Exercise, width: int) -> Iterator[Line]:
    labels = exercise.difficulty, exercise.topic, exercise.minutes and f"{exercise.minutes} min"
    yield from paragraph(exercise.title or exercise.name, "bold", width, "")
    yield [(" · ".join(filter(None, labels)), "dim")]
    yield []


def examples(exercise: Exercise, cases: Sequence[Case], width: int) -> Iterator[Line]:
    for case in cases:
        yield from [[], [("Example: ", "bold"), (case.name, "bold")]]
        yield from ([(f"  {row}", "cyan")] for row in case_lines(exercise, case, width - 2))
        answer = value_lines(rounded(as_lists(case.expected, LARGE_ARRAY), case.rule), width - 10)
        for i, row in enumerate([case.raises] if case.raises else answer):
            verb = "" if i else "raises" if case.raises else "returns"
            yield [(f"  {verb:8}", "dim"), (row, "green")]
        yield from paragraph(case.explanation.strip(), "", width) if case.explanation else ()


def rules(exercise: Exercise, width: int) -> Iterator[Line]:
    limits = exercise.limits
    facts = [
        f"Accepted: {describe_rule(exercise.rule)}.",
        f"Imports: {' and '.join(['the standard library', *exercise.imports])}.",
        f"Each call may take {limits.seconds:g} s and {limits.memory_mb} MB.",
    ]
    if functions := [name for name in exercise.forbid if name != "loops"]:
        facts.append(f"Do not call {', '.join(functions)}.")
    if "loops" in exercise.forbid:
        facts.append("Use no loop: no `for`, `while` or comprehension.")
    if exercise.needs:
        facts.append(f"It builds on {', '.join(need.name for need in exercise.needs)}.")
    if given := dict.fromkeys(file.link for file in exercise.files):
        facts.append(f"You are given {', '.join(given)}.")
    if exercise.unchanged_inputs:
        facts.append("Leave the arguments unchanged.")
    if hidden := sum(case.hidden for case in exercise.cases) + exercise.withheld:
        facts.append(f"Grading includes {counted(hidden, 'hidden case')}.")
    facts.append(f"Worth {exercise.points:g} points.")
    if bonus := exercise.bonus:
        without = " or ".join(bonus.without)
        facts.append(f"Bonus: {bonus.points:g} more for passing with no import of {without}.")
    yield from [[], [("Rules", "bold")]]
    for fact in facts:
        yield from paragraph(fact, "", width)
