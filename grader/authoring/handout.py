"""The learners' copy of a course: stubs, and the visible cases with their answers."""

import ast
import os
import tempfile
from typing import Any

import yaml

from grader.course.case_file import read_case_file
from grader.course.dependencies import needed_for
from grader.course.folder import Course
from grader.course.model import Case, Value
from grader.course.workspace import create
from grader.course.yaml_reader import Table
from grader.fault import Fault
from grader.grading.exam import Exam
from grader.grading.session import Session
from grader.run.runner import Runner

_WITHHELD_KEYS = "cases", "mistakes", "generate"


def handout(exam: Exam) -> dict[str, str]:
    """Each file's path and text. Everything is written anew, so that no comment goes along."""
    exercise = exam.exercise
    table = read_case_file(exercise.path)
    written = {entry["name"]: entry for entry in table["cases"]}
    visible = [case for case in exercise.cases if not case.hidden]
    if not visible:
        raise Fault(f"{exercise.path}: every case is hidden, so a handout would have none.")
    document = {key: table[key] for key in table if key not in _WITHHELD_KEYS} | {
        "stub": exercise.stub,
        "withheld": exercise.withheld + len(exercise.cases) - len(visible),
        "cases": [_entry(case, written.get(case.name)) for case in visible],
    }
    text = yaml.dump(
        document,
        None,
        _Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=100,
    )
    files = {
        os.path.join("cases", f"{exercise.name}.yaml"): text,
        os.path.join("exercises", f"{exercise.name}.py"): exercise.stub,
    }
    rules = [exercise.rule, *(case.rule for case in visible)]
    if checks := {rule.check.name for rule in rules if rule.check}:
        source = _checks_only(exercise.support or b"", checks)
        files[os.path.join("cases", f"{exercise.name}.py")] = source
    return files


def prove(files: dict[str, str], runner: Runner) -> None:
    """Read the handout back, and have its rules accept its answers, as a learner's run will."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            create(os.path.join(folder, name), text)
        try:
            Session(Course(folder, None), 0, runner).exams_for(None)
        except Fault as fault:
            cause = str(fault).replace(folder + os.sep, "")
            raise Fault(
                f"The handout would not grade: {cause} "
                "A check may use only what its own file defines."
            ) from None


def _checks_only(support: bytes, checks: set[str]) -> str:
    """The rest of cases/NAME.py may hold a solver."""
    body = [
        node
        for node in ast.parse(support).body
        if not (isinstance(node, ast.If) and "__name__" in ast.unparse(node.test))
    ]
    return "\n\n\n".join(map(ast.unparse, needed_for(body, checks))) + "\n"


def _entry(case: Case, written: Table | None) -> dict[str, Value]:
    entry = written or {
        "name": case.name,
        "generated": True,
        "weight": case.weight,
        "input": case.input,
    }
    return entry | ({} if case.raises else {"expected": case.expected})


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    # PyYAML would leave 1e-6 and None unquoted, and our reader would take them for values.
    bare = text.isidentifier() and text.lower() not in ("none", "nan", "inf", "infinity", "pi")
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "" if bare else "|" if "\n" in text else '"'
    )


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Table, lambda dumper, table: dumper.represent_dict(dict(table)))
_Dumper.add_representer(
    complex,
    lambda dumper, z: dumper.represent_scalar("tag:yaml.org,2002:str", f"{z.real!r}{z.imag:+}j"),
)
