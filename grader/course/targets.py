"""What the targets on a command line mean: which files, for which exercises."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from grader.course import hand_in
from grader.course.folder import Course
from grader.course.placing import exercises_for, place
from grader.course.submission import SUFFIXES, Submission, read_submission
from grader.fault import Fault


class Target(NamedTuple):
    """Files that have been read, but not yet matched to exercises: that needs the case files."""

    files: list[Submission]
    names: list[str]  # the exercises that count even with no file
    notes: list[str]
    is_file: bool = False
    is_named: bool = False


def read_target(course: Course, text: str | None) -> Target:
    if text is None:
        return _folder(course, course.work_folder())
    if text in course.case_files and not os.path.isfile(text):
        files = [read_submission(path) for path in course.work_files(text)]
        return Target(files, [text], [], is_named=True)
    if os.path.isdir(text):
        return _folder(course, text)
    if os.path.exists(text):
        return Target([read_submission(text)], [], [], is_file=True)
    if text.lower().endswith(SUFFIXES) or os.sep in text:
        raise Fault(f"There is no file {text}.")
    raise course.unknown(text)


def read_hand_in(course: Course, folder: str) -> Target:
    if not os.path.isdir(folder):
        raise Fault(f"There is no folder {folder}.")
    # The instructor's copy of the course may have been checked out inside the learner's.
    ours = os.path.relpath(course.root or ".", folder).replace(os.sep, "/") + "/"
    files = sorted(entry for entry in hand_in.walk(folder) if not entry[0].startswith(ours))
    paths, notes = hand_in.own_work(files)
    found = [read_submission(os.path.normpath(os.path.join(folder, path))) for path in paths]
    return Target(found, course.names, notes)


def _folder(course: Course, folder: str) -> Target:
    is_work = course.home is not None and os.path.abspath(folder) == os.path.abspath(
        course.work_folder()
    )
    files, notes = [], []
    for name in sorted(os.listdir(folder) if os.path.isdir(folder) else ()):
        path = os.path.normpath(os.path.join(folder, name))
        if hand_in.is_junk(name) or not name.lower().endswith(SUFFIXES):
            continue
        if os.path.dirname(os.path.realpath(path)) != os.path.realpath(folder):
            notes.append(f"{path} was not graded: it is a link out of the folder.")
        else:
            files.append(read_submission(path))
    if not (files or notes or is_work):
        raise Fault(f"{folder} holds no .py or .ipynb file. Subfolders are not searched.")
    return Target(files, course.names if is_work else [], notes)


def resolve(
    course: Course, target: Target, exercises: Sequence[str]
) -> tuple[list[tuple[str, list[Submission]]], list[str]]:
    """Each exercise to grade with its candidate files, and notes on the files left out."""
    wanted = list(dict.fromkeys(map(course.require, exercises)))
    if target.is_named:
        return [(target.names[0], target.files)], []
    if target.is_file:
        names = wanted or _exercises_of(course, target.files[0])
        return [(name, target.files) for name in names], []
    functions = course.functions()
    if len(wanted) == 1 and not target.names:  # every file that is not plainly another's answers it
        [only] = wanted
        files = [
            file for file in target.files if only in (exercises_for(file, functions) or wanted)
        ]
        return [(only, [file]) for file in files] or [(only, [])], target.notes
    candidates, notes = place(target.files, functions, wanted or target.names)
    if target.names:
        jobs = [(name, candidates.get(name, [])) for name in wanted or target.names]
    else:
        jobs = [(name, [file]) for name in sorted(candidates) for file in candidates[name]]
        jobs += [(name, []) for name in wanted if name not in candidates]
    return jobs, target.notes + notes


def _exercises_of(course: Course, file: Submission) -> list[str]:
    stem = os.path.splitext(os.path.basename(file.path))[0]
    if stem in course.case_files and file.cells is None and file.defines(course.function_of(stem)):
        return [stem]  # with no need to read the rest of a large course
    names = exercises_for(file, course.functions())
    if len(names) == 1 or (names and file.cells is not None):
        return names
    if names:
        problem = f"could answer {' or '.join(names)}"
    else:
        problem = (
            f"matches no exercise by its name or its functions ({', '.join(course.names[:25])})"
        )
    cause = f" {file.problem}" if file.problem else ""
    raise Fault(f"{file.path} {problem}.{cause} Say which with --exercise NAME.")
