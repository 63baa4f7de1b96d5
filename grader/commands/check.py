from argparse import Namespace

from grader.authoring.audit import Audit
from grader.course.folder import Course, find_course
from grader.fault import Fault
from grader.report.lines import counted, paragraph
from grader.report.terminal import show, width
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course = find_course(options.course)
    names = [course.require(name) for name in options.names] or course.names
    if not names:
        raise Fault("This course has no exercises. Start one with: grade new NAME")
    with Runner() as runner:
        sound = [_check(course, name, options.seed, runner) for name in names]
    return 0 if all(sound) else 2


def _check(course: Course, name: str, seed: int, runner: Runner) -> bool:
    try:
        audit = Audit(course, name, seed, runner)
        problems = audit.problems()
    except Fault as fault:
        problems = [str(fault)]
    if problems:
        details = [
            line for problem in problems for line in paragraph(problem, "red", width(), "    ")
        ]
        show([[("✗ ", "red"), (name, "bold")], *details])
        return False
    survivors = list(audit.survivors())
    facts = (
        counted(len(audit.exercise.cases), "case"),
        counted(len(audit.exercise.mistakes), "mistake"),
        f"{audit.tried - len(survivors)} of {counted(audit.tried, 'mutant')} caught",
    )
    lines = [[("✓ ", "green"), (name, "bold"), (f"  {', '.join(facts)}", "dim")]]
    for advice in audit.advice():
        lines += paragraph(f"Advice: {advice}", "yellow", width(), "    ")
    if survivors:
        lines.append(
            [
                (
                    "    Advice: these edits survive. Add a case for any that is a real mistake.",
                    "yellow",
                )
            ]
        )
        lines += [[(f"      {survivor}", "dim")] for survivor in survivors]
    show(lines)
    return True
