"""An exercise's statement, examples, rules and hints, as text."""

import re
from collections.abc import Iterator, Sequence

from grader.judge.compare import rounded
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.model.exercise import Case, Exercise
from grader.model.program import Definition
from grader.model.values import Value
from grader.report.code import case_lines, value_lines
from grader.report.lines import Line, counted, inert, labelled, paragraph
from grader.report.rules import describe_rule

NO_HINTS = "This exercise has no hints."


def labels(exercise: Exercise) -> list[str]:
    time = f"{exercise.minutes} min" if exercise.minutes else ""
    return [label for label in (exercise.difficulty, exercise.topic, time) if label]


def heading(exercise: Exercise, width: int) -> Iterator[Line]:
    yield from paragraph(exercise.title or exercise.name, "bold", width, "")
    yield [(" · ".join(labels(exercise)), "dim")]
    yield []


def as_written(exercise: Exercise, cases: Sequence[Case], width: int) -> Iterator[Line]:
    """The whole of it, with the statement's Markdown left as it is."""
    yield from heading(exercise, width)
    yield from ([(row, "")] for row in inert(exercise.statement).strip().split("\n"))
    yield from [*signatures(exercise), *examples(exercise, cases, width), *rules(exercise, width)]


def signatures(exercise: Exercise) -> Iterator[Line]:
    yield from [[], [("Define", "bold")]]
    yield from ([(f"  {signature(each)}", "cyan")] for each in exercise.definitions)


def signature(definition: Definition) -> str:
    if definition.methods:
        return ", ".join(f"{definition.name}.{signature(each)}" for each in definition.methods)
    if definition.kind == "class":
        return f"class {definition.name}"
    if definition.kind == "variable":
        return f"{definition.name} = ..."
    return definition.signature


def hint_lines(texts: Sequence[str], total: int, width: int) -> Iterator[Line]:
    if not total:
        yield [(NO_HINTS, "")]
    for number, text in enumerate(texts, 1):
        yield [(f"Hint {number} of {total}", "bold")]
        for block in text.split("\n\n"):
            is_laid_out = re.search(r"(?m)^(?:```| {2}|[-*] |\d+\. )", block)
            for row in block.split("\n") if is_laid_out else [block]:
                yield from paragraph(row, "", width)


def answer_lines(case: Case, width: int) -> list[str]:
    answer = rounded(as_lists(case.expected, LARGE_ARRAY), case.rule)
    return value_lines(_with_tuples(answer, case.expected), width)


def _with_tuples(answer: Value, expected: Value) -> Value:
    """Rounding takes lists, but a learner is to see the tuples that they should return."""
    if type(expected) is dict:
        return {key: _with_tuples(answer[key], item) for key, item in expected.items()}
    if type(expected) in (list, tuple):
        return type(expected)(map(_with_tuples, answer, expected))
    return answer


def examples(exercise: Exercise, cases: Sequence[Case], width: int) -> Iterator[Line]:
    for case in cases:
        yield from [[], [("Example: ", "bold"), (case.name, "bold")]]
        yield from ([(f"  {row}", "cyan")] for row in case_lines(exercise, case, width - 2))
        if case.raises:
            yield from labelled("  raises  ", [case.raises], "green")
        else:
            yield from labelled("  returns ", answer_lines(case, width - 10), "green")
        if case.explanation:
            yield from paragraph(case.explanation.strip(), "", width)


def rules(exercise: Exercise, width: int) -> Iterator[Line]:
    yield from [[], [("Rules", "bold")]]
    for fact in rule_sentences(exercise):
        yield from paragraph(fact, "", width)


def rule_sentences(exercise: Exercise) -> list[str]:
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
    return facts
