"""Grades one learner's files."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from grader.exam.exam import Exam
from grader.exam.trusted import borrowed_names
from grader.fault import Fault
from grader.grading import needs
from grader.grading.choosing import choose
from grader.grading.sharing import Job, run_shared
from grader.intake.placing import Placement, Submission
from grader.judge.verdict import judge
from grader.model.exercise import Case, Heading
from grader.model.outcome import Run
from grader.model.program import Program, Source, module_at, module_name
from grader.model.result import ExerciseResult
from grader.run.runner import Runner, likely_libraries
from grader.syntax import scanning


class Options(NamedTuple):
    hints: bool = True  # whether to diagnose a failure, and to look for its line
    reveal: bool = False  # whether to keep the hidden cases' failures, for Result.revealed()


DEFAULT_OPTIONS = Options()


class Graded(NamedTuple):
    """A result, and what it takes to look into it."""

    result: ExerciseResult
    submission: Submission | None = None
    program: Program | None = None
    run: Run | None = None


class Grader:
    def __init__(
        self, exam_of: Callable[[str], Exam], placement: Placement, runner: Runner, options: Options
    ) -> None:
        self.exam_of, self.placement = exam_of, placement
        self.runner, self.options = runner, options
        self.finished: dict[str, Graded] = {}  # on all their cases, and on the learner's code alone

    def share_workers(self, names: Sequence[str]) -> None:
        """A shortcut, to be taken before these exercises are graded in full."""
        jobs = []
        for name in names if len(names) > 1 else ():
            with suppress(Fault):  # it is raised again when that exercise is graded
                if (only := self.only_file(name)) and not only.source.problem:
                    exam = self.exam_of(name)
                    jobs.append(Job(exam, self.program_of(exam, only)))
        for (exam, program), run, was_alone in run_shared(jobs, self.runner):
            name = exam.exercise.name
            graded = self.judged(exam, self.only_file(name), program, exam.exercise.cases, run)
            is_settled = was_alone or graded.result.status in ("passed", "not_started")
            if is_settled and not _may_lack_bonus(exam, run):
                self.finished[name] = graded

    def only_file(self, name: str) -> Submission | None:
        files = self.placement.candidates(name)
        return files[0] if len(files) == 1 else None

    def to_search(self, name: str, path: str | None) -> ExerciseResult:
        """A blank result for `with_suspects`, where this file is known to have failed."""
        exam = self.exam_of(name)
        files = self.placement.candidates(name)
        chosen = next((each for each in files if each.source.path == path), None)
        blank = judge(exam.exercise, path or "", (), None)
        return blank._replace(searchable=chosen and self.program_of(exam, chosen))

    def grade(self, name: str, cases: Sequence[Case] | None = None) -> ExerciseResult:
        """`cases` may be a selection from the exercise's."""
        exam = self.exam_of(name)
        graded = self.on_own_code(name) if cases is None else self.choose_and_run(exam, cases)
        result, program, run = graded.result, graded.program, graded.run
        if result.status != "failed" or not (program and run):
            return result
        cases = cases or exam.exercise.cases
        unmet = [
            n for n in exam.exercise.needs if self.on_own_code(n.name).result.status != "passed"
        ]
        # A need that passed in another file says nothing of the version in this one.
        doubtful = [
            n for n in exam.exercise.needs if n in unmet or self.has_own_version(n, program)
        ]
        if doubtful:
            lent = self.with_lent_code(exam, cases, program, doubtful) or result
            if unmet or lent.score > result.score:
                return needs.better_of(result, lent, unmet or doubtful)
        if not self.options.hints:
            return result
        from grader.diagnose.detectors import diagnose

        with suppress(Exception):  # a hint is a courtesy, and must never cost a grade
            result = result._replace(diagnosis=diagnose(exam, program, cases, run, self.runner))
        return result._replace(searchable=program) if result.first else result

    def has_own_version(self, need: Heading, program: Program) -> bool:
        """Whether the program defines a need that was graded from another file."""
        is_elsewhere = self.on_own_code(need.name).result.path != program.source.path
        return is_elsewhere and bool(scanning.definitions(program.source).keys() & need.functions)

    def with_lent_code(
        self, exam: Exam, cases: Sequence[Case], program: Program, lent: Sequence[Heading]
    ) -> ExerciseResult | None:
        if not exam.exercise.reference:
            return None
        run = exam.run(needs.patched(program, exam.exercise, lent), cases, self.runner)
        path, reveal = program.source.path, self.options.reveal
        return judge(exam.exercise, path, cases, run, statuses_only=True, reveal=reveal)

    def on_own_code(self, name: str) -> Graded:
        if name not in self.finished:
            exam = self.exam_of(name)
            self.finished[name] = self.choose_and_run(exam, exam.exercise.cases)
        return self.finished[name]

    def choose_and_run(self, exam: Exam, cases: Sequence[Case]) -> Graded:
        exercise = exam.exercise
        if not (ranking := self.placement.rankings.get(exercise.name)):
            return Graded(judge(exercise, "", cases, None))
        visible = [case for case in exercise.cases if not case.hidden]
        runs: dict[Submission, Graded] = {}

        def on_all_cases(submission: Submission) -> ExerciseResult:
            runs[submission] = self.run(exam, submission, cases)
            return runs[submission].result

        submission, result = choose(
            ranking, exercise.stub, lambda each: self.run(exam, each, visible).result, on_all_cases
        )
        return runs[submission]._replace(result=result)

    def run(self, exam: Exam, submission: Submission, cases: Sequence[Case]) -> Graded:
        program = self.program_of(exam, submission)
        return self.judged(
            exam, submission, program, cases, run_for_bonus(exam, program, cases, self.runner)
        )

    def judged(
        self,
        exam: Exam,
        submission: Submission | None,
        program: Program,
        cases: Sequence[Case],
        run: Run,
    ) -> Graded:
        result = judge(exam.exercise, program.source.path, cases, run, reveal=self.options.reveal)
        line = scanning.definition_line(program.source, exam.exercise.function)
        return Graded(result._replace(line=line), submission, program, run)

    def program_of(self, exam: Exam, submission: Submission) -> Program:
        """With the files that were chosen for the exercises that it needs."""
        exercise = exam.exercise
        modules = {exercise.module: module_at(exercise.file, submission.source)}
        borrowed = dict(borrowed_names(exercise.needs))
        others = list(submission.modules)
        for need in exercise.needs:
            chosen = self.only_file(need.name) or self.on_own_code(need.name).submission
            if chosen and chosen.source.path == submission.source.path:
                borrowed |= dict.fromkeys(need.functions, exercise.module)
            elif chosen:
                modules.setdefault(module_name(need.file), module_at(need.file, chosen.source))
                others += chosen.modules
        # The rest of a package is as it was given, unless the learner has handed that in too.
        others += [
            module_at(path, Source(path, text.encode())) for path, text in exercise.stubs.items()
        ]
        for module in others:
            modules.setdefault(module.name, module)
        borrowed = {name: module for name, module in borrowed.items() if module in modules}
        return Program(tuple(modules.values()), exercise.definitions, borrowed)


def with_suspects(exam: Exam, result: ExerciseResult, runner: Runner) -> ExerciseResult:
    """A step of its own, so that no verdict waits for it."""
    if result.searchable:
        from grader.diagnose.repair.search import find_suspects

        with suppress(Exception):  # as for a diagnosis
            return result._replace(suspects=find_suspects(exam, result.searchable, runner))
    return result


def run_for_bonus(exam: Exam, program: Program, cases: Sequence[Case], runner: Runner) -> Run:
    """The bonus needs a run without the library, so a wrong guess that it is wanted is undone."""
    run = exam.run(program, cases, runner)
    if _may_lack_bonus(exam, run) and likely_libraries(program, exam.policy):
        return exam.run(program, cases, runner, guess=False)
    return run


def _may_lack_bonus(exam: Exam, run: Run) -> bool:
    """Whether the worker had a costly library that the program never asked for."""
    costly = set(exam.policy.costly)
    return bool(run.outcomes and costly & run.libraries and not costly & run.imports.keys())
