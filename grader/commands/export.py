"""`grade export`."""

import os
from argparse import Namespace

from grader.authoring.handout import handout
from grader.authoring.notebooks import notebook_handout
from grader.course.course import find_course
from grader.course.workspace import create
from grader.fault import Fault
from grader.grading.session import Session
from grader.report.lines import counted, paragraph
from grader.report.terminal import show, width
from grader.run.runner import Runner


def run(options: Namespace) -> int:
    course = find_course(options.course)
    names = course.selection(options.exercise)
    if options.notebook and options.kind != "student":
        raise Fault("--notebook is for a student handout. An autograder takes notebooks as it is.")
    with Runner() as runner:
        session = Session(course, 0, runner)
        if options.kind == "gradescope":
            sentences = _export_autograder(session, names, options.path)
        else:
            sentences = _export_handout(session, names, options.path, options.notebook)
    show([line for text in sentences for line in paragraph(text, "", width(), "")])
    return 0


def _export_autograder(session: Session, names: list[str], path: str) -> list[str]:
    from grader.authoring.autograder import autograder, is_autograder  # zipfile is slow to import

    if os.path.lexists(path) and not is_autograder(path):
        raise Fault(f"{path} exists, and is not an autograder. Choose another name.")
    bundle = autograder(session.course, session.exams_for(names), names)
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(path, "wb") as file:
        file.write(bundle)
    warning = "It holds the answers: upload it to Gradescope, and do not share it."
    return [f"Wrote {counted(len(names), 'exercise')} to {path}.", warning]


def _export_handout(session: Session, names: list[str], path: str, as_notebooks: bool) -> list[str]:
    if os.path.lexists(path) and (not os.path.isdir(path) or os.listdir(path)):
        raise Fault(f"{path} is not an empty folder. Choose a new one.")
    exams = session.exams_for(names)
    files = handout(session.course, exams, session.runner)
    if as_notebooks:
        files = notebook_handout(session.course, list(exams), files, session.runner)
    for name, content in files.items():
        create(os.path.join(path, name), content)
    sentences = [f"Wrote {counted(len(exams), 'exercise')} to {path}."]
    if public := [n for n in files if n.startswith("cases/") and not n.endswith((".yaml", ".npy"))]:
        sentences.append(
            f"Learners can read the custom checks and their files: {', '.join(public)}."
        )
    return sentences
