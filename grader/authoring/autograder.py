"""A Gradescope autograder: the course, the grader, and the two scripts that Gradescope runs."""

import io
import os
import secrets
import shlex
import zipfile
from collections.abc import Iterable, Mapping
from importlib.metadata import packages_distributions
from pathlib import Path

from grader.authoring.handout import syllabus_text
from grader.course.course import Course
from grader.course.fingerprint import files_of, grader_files
from grader.course.folder import PACKAGE, SYLLABUS_FILE
from grader.exam.exam import Exam
from grader.exam.trusted import support_policy
from grader.report.gradescope import OUR_FAULT

_ALWAYS_REQUIRED = "numpy", "pyyaml", "rich"


def autograder(course: Course, exams: Mapping[str, Exam], graded: list[str]) -> bytes:
    """`exams` are those that are `graded`, and those that they need."""
    here = Path(__file__).parent
    # Not the handout's seed, whose generated cases and answers the learners have.
    options = ["--seed", str(1 + secrets.randbelow(10**9))]
    if len(graded) < len(exams):
        options += [f"--exercise={name}" for name in graded]
    script = (here / "run_autograder.sh").read_text().replace("@OPTIONS@", shlex.join(options))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in {
            "setup.sh": (here / "setup.sh").read_text(),
            "run_autograder": script.replace("@OUR_FAULT@", OUR_FAULT),
        }.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # Unix, executable
            archive.writestr(entry, text)
        archive.writestr("requirements.txt", _requirements(exams.values()))
        for source in grader_files():
            archive.write(source, f"grader/{source.relative_to(PACKAGE).as_posix()}")
        for path in dict.fromkeys(path for name in exams for path in files_of(course, name)):
            archive.write(path, os.path.join("course", os.path.relpath(path, course.root or ".")))
        if syllabus := syllabus_text(course, list(exams)):
            archive.writestr(f"course/{SYLLABUS_FILE}", syllabus)
    return buffer.getvalue()


def _requirements(exams: Iterable[Exam]) -> str:
    modules = set()
    for exam in exams:
        exercise, policy = exam.exercise, exam.policy
        modules |= {*policy.libraries, *policy.required}
        modules |= set(support_policy(exercise, policy).libraries if exercise.support else ())
    modules.discard("numpy")
    distributions = packages_distributions() if modules else {}  # which is slow
    extra = {distributions.get(module, [module])[0] for module in modules}
    return "\n".join([*_ALWAYS_REQUIRED, *sorted(extra), ""])


def is_autograder(path: str) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return {"setup.sh", "run_autograder", "grader/cli.py"} <= set(archive.namelist())
