"""A Gradescope autograder: the course, the grader, and the two scripts that Gradescope runs."""

import io
import os
import secrets
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

from grader.course.fingerprint import grader_files
from grader.course.folder import PACKAGE, Course
from grader.report.gradescope import OUR_FAULT
from grader.run.attempt import libraries_of


def autograder(course: Course, names: list[str]) -> bytes:
    here = Path(__file__).parent
    # Not the handout's seed, whose generated cases and answers the learners have.
    seed = str(1 + secrets.randbelow(10**9))
    script = (here / "run_autograder.sh").read_text().replace("@SEED@", seed)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in {
            "setup.sh": (here / "setup.sh").read_text(),
            "run_autograder": script.replace("@OUR_FAULT@", OUR_FAULT),
        }.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # Unix, executable
            archive.writestr(entry, text)
        archive.writestr("requirements.txt", _requirements(course, names))
        for source in grader_files():
            archive.write(source, f"grader/{source.relative_to(PACKAGE).as_posix()}")
        for path in (path for name in names for path in course.files_of(name)):
            archive.write(path, os.path.join("course", os.path.relpath(path, course.root or ".")))
    return buffer.getvalue()


def _requirements(course: Course, names: list[str]) -> str:
    modules = {module for name in names for module in libraries_of(course.load(name))} - {"numpy"}
    distributions = packages_distributions() if modules else {}
    extra = sorted(distributions.get(module, [module])[0] for module in modules)
    return "\n".join(["numpy", "pyyaml", "rich", *extra, ""])
