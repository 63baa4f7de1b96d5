"""The learners' copy of a course: stubs, given files, and the visible cases with their answers.

Everything is written anew, so that no comment goes along.
"""

import ast
import io
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from grader.authoring.yaml_writer import block
from grader.course import given
from grader.course.case_file import read_case_file
from grader.course.course import Course
from grader.course.folder import SYLLABUS_FILE
from grader.course.workspace import create
from grader.exam.exam import Exam
from grader.fault import Fault
from grader.grading.session import Session
from grader.model.exercise import Case, Exercise
from grader.model.values import Array, Value
from grader.run.runner import Runner
from grader.syntax.dependencies import needed_for

_WITHHELD_KEYS = "cases", "mistakes", "generate"
Files = dict[str, str | bytes]  # by path, with / between names


def handout(course: Course, exams: Mapping[str, Exam], runner: Runner) -> Files:
    files: Files = {}
    for name, exam in exams.items():
        files |= _Writer(course, course.load(name), exam.exercise).files()
    if syllabus := syllabus_text(course, list(exams)):
        files[SYLLABUS_FILE] = syllabus
    with_checks = [name for name in exams if f"cases/{name}.py" in files]
    if with_checks:
        _prove(files, with_checks, runner)
    return files


def syllabus_text(course: Course, names: list[str]) -> str | None:
    """course.yaml, for a copy of the course that has only these exercises."""
    if not os.path.exists(course.path(SYLLABUS_FILE)):
        return None
    assignments = {
        key: {"title": each.title, "exercises": kept}
        for key, each in course.syllabus.assignments.items()
        if (kept := [name for name in each.exercises if name in names])
    }
    return block({"format": 1, "title": course.syllabus.title, "assignments": assignments}, str)


def _prove(files: Files, names: list[str], runner: Runner) -> None:
    """Read the handout back, and have its checks accept its answers, as a learner's run will."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            create(os.path.join(folder, name), content)
        try:
            Session(Course(folder, None), 0, runner).exams_for(names)
        except Fault as fault:
            cause = str(fault).replace(folder + os.sep, "")
            fix = "A check may use only what its own file defines or names."
            raise Fault(f"The handout would not grade: {cause} {fix}") from None


class _Writer:
    def __init__(self, course: Course, written: Exercise, prepared: Exercise) -> None:
        self.course, self.written, self.prepared = course, written, prepared
        self.visible = [case for case in prepared.cases if not case.hidden]
        self.arrays: Files = {}

    def files(self) -> Files:
        exercise = self.prepared
        if not self.visible:
            raise Fault(f"{exercise.path}: every case is hidden, so a handout would have none.")
        return {
            f"cases/{exercise.name}.yaml": self.case_file(),
            **{f"exercises/{path}": text for path, text in exercise.stubs.items()},
            **{file.path: file.content for file in exercise.files},
            **self.arrays,
            **self.checks(),
        }

    def case_file(self) -> str:
        exercise = self.prepared
        document = read_case_file(exercise.path)
        entries = {entry["name"]: entry for entry in document["cases"]}
        head = {key: document[key] for key in document if key not in _WITHHELD_KEYS} | {
            "stub": exercise.stubs if len(exercise.stubs) > 1 else exercise.stub,
            "withheld": exercise.withheld + len(exercise.cases) - len(self.visible),
        }
        cases = (self.entry(case, entries.get(case.name)) for case in self.visible)
        listed = "".join(f"  - {block(each, self.store, '    ').lstrip()}" for each in cases)
        return f"{block(head, self.store)}cases:\n{listed}"

    def entry(self, case: Case, written: dict[str, Value] | None) -> dict[str, Value]:
        entry = dict(written or {"name": case.name, "generated": True, "weight": case.weight})
        if array_files := list(given.array_files(entry.get("input"))):
            self.arrays |= {
                f.path: Path(self.course.path(f.path)).read_bytes() for f in array_files
            }
        else:
            entry["input"] = case.input
        return entry if case.raises else entry | {"expected": case.expected}

    def store(self, array: Array) -> str:
        import numpy as np

        from grader.judge.large_arrays import as_numpy

        path = f"cases/{self.prepared.name}/{len(self.arrays) + 1}.npy"
        np.save(buffer := io.BytesIO(), as_numpy(array))
        self.arrays[path] = buffer.getvalue()
        return path

    def checks(self) -> Files:
        """Only what the checks need, since the rest of cases/NAME.py may hold a solver."""
        rules = [self.prepared.rule, *(case.rule for case in self.visible)]
        names = {rule.check for rule in rules if rule.check}
        if not names or not (support := self.prepared.support):
            return {}
        body = [
            node
            for node in ast.parse(support.module.source.code).body
            if not (isinstance(node, ast.If) and "__name__" in ast.unparse(node.test))
        ]
        kept = needed_for(body, names)
        data = given.named_files(self.course, ast.Module(kept, []))
        for file in data:
            if given.is_secret(self.course, file.path):
                problem = f"a check reads {file.path}, which holds a hidden input or an answer"
                raise Fault(f"{support.module.source.path}: {problem}, so no handout can have it.")
        source = "\n\n\n".join(map(ast.unparse, kept)) + "\n"
        return {f"cases/{self.prepared.name}.py": source, **{f.path: f.content for f in data}}
