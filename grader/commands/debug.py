"""`grade debug`."""

from argparse import Namespace
from collections.abc import Sequence

from grader.commands.hint import one_exercise
from grader.course.course import find_course
from grader.fault import Fault
from grader.grading.grader import Grader
from grader.grading.session import Session, selected_cases
from grader.intake.targets import Targets
from grader.model.exercise import Case, Exercise
from grader.model.result import teaching_order
from grader.report import statement, terminal
from grader.report.code import case_lines
from grader.report.lines import Line, labelled
from grader.report.text import error_lines
from grader.run.attached import run_attached
from grader.run.runner import Runner
from grader.syntax.spelling import did_you_mean


def run(options: Namespace) -> int:
    course = find_course(options.course)
    if not course.is_known(options.name) and options.name.endswith((".py", ".ipynb")):
        raise Fault(
            "`grade debug` runs only your own work in exercises/. Give the exercise's name."
        )
    name = one_exercise(course, options.name)
    placement = Targets(course).workspace([name])
    with Runner() as runner:
        session = Session(course, options.seed, runner)
        exam = session.exam(name)
        cases = _visible(exam.exercise, options.case)
        grader = Grader(session.exam, placement, runner, session.options)
        graded = grader.choose_and_run(exam, cases)
    result, program = graded.result, graded.program
    is_stuck = result.load is not None and result.load.kind != "refused"  # as in a top-level loop
    if program is None or not (result.status in ("passed", "failed") or is_stuck):
        waiting: Line = [(f"{name} is not started. Write it in {result.path}.", "")]
        terminal.show(error_lines(result, terminal.width(), can_reset=True) or [waiting])
        return 1
    case = result.first.case if result.first else min(cases, key=teaching_order)
    terminal.show(_opening(exam.exercise, case, result.status == "passed"))
    [script] = exam.task(program, [case]).scripts
    code = run_attached(program, script, exam.policy, case.raises)
    terminal.show(_closing(case, code))
    return 0 if code == 0 and result.status == "passed" else 1


def _visible(exercise: Exercise, text: str | None) -> Sequence[Case]:
    cases = [case for case in exercise.cases if not case.hidden]
    if not cases:
        raise Fault(f"Every case of {exercise.name} is hidden, so there is none to debug.")
    if text is None:
        return cases
    if found := selected_cases(cases, text):
        return found
    raise Fault(f"No visible case matches {text!r}. {did_you_mean(text, [c.name for c in cases])}")


def _opening(exercise: Exercise, case: Case, passes: bool) -> list[Line]:
    remark = "  It passes. Put breakpoint() where you want to stop." if passes else ""
    call = case_lines(exercise, case, terminal.width() - 2)
    return [
        [(f"Debugging: {case.name}", "bold"), (remark, "dim")],
        *([(f"  {row}", "cyan")] for row in call),
        [],
    ]


def _closing(case: Case, code: int) -> list[Line]:
    if code not in (0, 1):
        return [[(f"Your code ended its process, with code {code}.", "red")]]
    if case.raises:
        return [[("It should raise ", "dim"), (case.raises, "green")]]
    label = "It should return "
    return labelled(label, statement.answer_lines(case, terminal.width() - len(label)), "green")
