"""`grade check`."""

from argparse import Namespace
from collections.abc import Iterator

from grader.authoring.advice import advice_on
from grader.authoring.audit import Audit
from grader.authoring.survivors import Survivor, try_mutants
from grader.authoring.yaml_writer import flow
from grader.course.case_file import read_case_file
from grader.course.course import Course, find_course
from grader.fault import Fault
from grader.model.exercise import Case, Exercise
from grader.model.values import Value
from grader.report.lines import Line, counted, paragraph
from grader.report.terminal import show, width
from grader.run.runner import Runner

_TOLD_APART = (
    "Advice: these edits survive, but differ from the reference on the input below them. "
    "Judge whether it is in the task's domain, and if so, paste it under 'cases'."
)
_ALIKE = "These edits survive, and no input that was tried tells them from the reference:"


def run(options: Namespace) -> int:
    course = find_course(options.course)
    with Runner() as runner:
        sound = [
            _check(course, name, options.seed, runner) for name in course.selection(options.names)
        ]
    return 0 if all(sound) else 2


def _check(course: Course, name: str, seed: int, runner: Runner) -> bool:
    try:
        audit = Audit(course, name, seed, runner)
        problems = audit.problems()
    except Fault as fault:
        problems = [str(fault)]
    if problems:
        show([[("✗ ", "red"), (name, "bold")], *_indented(problems, "red")])
        return False
    tried, survivors = try_mutants(audit.exam, audit.written, runner)
    facts = (
        counted(len(audit.exercise.cases), "case"),
        counted(len(audit.exercise.mistakes), "mistake"),
        f"{tried - len(survivors)} of {counted(tried, 'mutant')} caught",
    )
    remarks = list(advice_on(course.load(name), audit.exercise))
    if not tried:
        remarks.append("no mutant was tried: the reference has nothing to edit, or takes too long.")
    show(
        [
            [("✓ ", "green"), (name, "bold"), (f"  {', '.join(facts)}", "dim")],
            *_indented([f"Advice: {remark}" for remark in remarks], "yellow"),
            *_survivor_lines(survivors, audit.exercise),
        ]
    )
    return True


def _survivor_lines(survivors: list[Survivor], exercise: Exercise) -> Iterator[Line]:
    by_case: dict[str, list[Survivor]] = {}
    for survivor in survivors:
        text = _pasteable(survivor.witness, exercise) if survivor.witness else ""
        by_case.setdefault(text, []).append(survivor)
    alike = by_case.pop("", [])
    if by_case:
        yield from _indented([_TOLD_APART], "yellow")
    for number, (text, group) in enumerate(by_case.items(), 1):
        yield from ([(f"      {each.description}", "dim")] for each in group)
        name = f"Tells edits apart {number}"
        while any(case.name == name for case in exercise.cases):
            name += "'"
        yield [(f"        - {{name: {name}, {text}}}", "cyan")]
    if alike:
        yield from _indented([_ALIKE], "dim")
        yield from ([(f"      {each.description}", "dim")] for each in alike)


def _pasteable(case: Case, exercise: Exercise) -> str:
    """The keys of a case. It takes its answer from the reference."""
    keys: dict[str, Value] = {"input": case.input}
    if case.run != exercise.run:
        keys["run"] = case.run
    if case.rule != exercise.rule:
        # It has the name of the case that it was varied from, and was judged by that one's rule.
        for entry in read_case_file(exercise.path)["cases"]:
            if entry["name"] == case.name and "compare" in entry:
                keys["compare"] = entry["compare"]
    return ", ".join(f"{key}: {flow(value, repr)}" for key, value in keys.items())


def _indented(texts: list[str], style: str) -> list[Line]:
    return [line for text in texts for line in paragraph(text, style, width(), "    ")]
