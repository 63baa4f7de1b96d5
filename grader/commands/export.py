import os
import zipfile
from argparse import Namespace

from grader.authoring.autograder import autograder
from grader.authoring.handout import handout, prove
from grader.course.folder import find_course
from grader.course.workspace import create
from grader.fault import Fault
from grader.grading.session import Session
from grader.report.lines import counted, paragraph
from grader.report.terminal import show, width
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course, path = find_course(options.course), options.path
    with Runner() as runner:
        exams = Session(course, 0, runner).exams_for(options.exercise)
    if options.kind == "gradescope":
        if os.path.lexists(path) and not _is_autograder(path):
            raise Fault(f"{path} exists, and is not an autograder. Choose another name.")
        bundle = autograder(course, list(exams))
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as file:
            file.write(bundle)
        remarks = ["It holds the answers: upload it to Gradescope, and do not share it."]
    else:
        if os.path.lexists(path) and (not os.path.isdir(path) or os.listdir(path)):
            raise Fault(f"{path} is not an empty folder. Choose a new one.")
        files = {name: text for exam in exams.values() for name, text in handout(exam).items()}
        with Runner() as runner:
            prove(files, runner)
        for name, text in files.items():
            create(os.path.join(path, name), text)
        checks = [name for name in files if name.startswith("cases") and name.endswith(".py")]
        remarks = [f"Learners can read the custom check in {name}." for name in checks]
    done = f"Wrote {counted(len(exams), 'exercise')} to {path}."
    show([line for text in (done, *remarks) for line in paragraph(text, "", width(), "")])
    return 0


def _is_autograder(path: str) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return "grader/cli.py" in archive.namelist()
