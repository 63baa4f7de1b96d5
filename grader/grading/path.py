"""Grades a submission. Local, watch, class, CI and pytest grading all come through here."""

from collections.abc import Mapping, Sequence

from grader.course.model import Case
from grader.course.placing import Placement
from grader.course.submission import Submission
from grader.grading.exam import Exam
from grader.judge.result import ExerciseResult, Result
from grader.judge.verdict import judge
from grader.run.runner import Runner, first_libraries


def grade(
    exam: Exam,
    submission: Submission,
    runner: Runner,
    cases: Sequence[Case] | None = None,
    explain: bool = True,
) -> ExerciseResult:
    exercise = exam.exercise
    cases = cases or exercise.cases
    run = runner.run(exercise, submission, cases, exam.seed, exam.entries)
    at_stake = set(exercise.bonus.without if exercise.bonus else ())
    guessed = first_libraries(exercise, submission) - first_libraries(exercise, None)
    if run.outcomes and at_stake & run.libraries and guessed and not at_stake & run.imports.keys():
        # The import that we saw in the text never ran. The bonus needs a run without the library.
        run = runner.run(exercise, submission, cases, exam.seed, exam.entries, guess=False)
    line = 1 if submission.cells else submission.defines(exercise.function) or 1
    result = judge(exercise, submission.path, cases, run)._replace(line=line)
    if result.status != "failed" or not explain:
        return result
    from grader.grading.diagnosis import diagnose  # so that a passing run pays nothing for it

    return result._replace(diagnosis=diagnose(exam, submission, cases, run, runner))


def grade_candidates(
    exam: Exam,
    candidates: Sequence[Submission],
    runner: Runner,
    cases: Sequence[Case] | None = None,
) -> ExerciseResult:
    """Grade the likeliest of a learner's files for one exercise, passing over untouched stubs."""
    if not candidates:
        return judge(exam.exercise, "", cases or exam.exercise.cases, None)
    results = (grade(exam, submission, runner, cases) for submission in candidates)
    result = next(results)
    if result.status == "not_started":
        result = next((other for other in results if other.status != "not_started"), result)
    others = [other.path for other in candidates if other.path != result.path]
    notes = [f"{other} was not graded: {result.path} was chosen instead." for other in others]
    return result._replace(notes=(*notes, *result.notes))


def grade_hand_in(exams: Mapping[str, Exam], placement: Placement, runner: Runner) -> Result:
    """Grade all that one learner handed in. An exercise with no file is missing."""
    results = [
        grade_candidates(exam, placement.candidates.get(name, ()), runner)
        for name, exam in exams.items()
    ]
    seed = next(iter(exams.values())).seed
    return Result(seed, tuple(results), runner.protections, tuple(placement.notes))
