"""`grade check`."""

from argparse import Namespace

from grader.authoring import advice
from grader.authoring.audit import Audit
from grader.authoring.survivors import try_mutants
from grader.course.course import Course, find_course
from grader.fault import Fault
from grader.report.lines import Line, counted, paragraph
from grader.report.terminal import show, width
from grader.run.runner import Runner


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
    tried, survivors = try_mutants(audit.exam, runner)
    facts = (
        counted(len(audit.exercise.cases), "case"),
        counted(len(audit.exercise.mistakes), "mistake"),
        f"{tried - len(survivors)} of {counted(tried, 'mutant')} caught",
    )
    remarks = list(advice.on(course.load(name), audit.exercise))
    if survivors:
        remarks.append("these edits survive. Add a case for any that is a real mistake.")
    show(
        [
            [("✓ ", "green"), (name, "bold"), (f"  {', '.join(facts)}", "dim")],
            *_indented([f"Advice: {remark}" for remark in remarks], "yellow"),
            *([(f"      {survivor}", "dim")] for survivor in survivors),
        ]
    )
    return True


def _indented(texts: list[str], style: str) -> list[Line]:
    return [line for text in texts for line in paragraph(text, style, width(), "    ")]
