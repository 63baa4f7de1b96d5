"""Where a course's files are, and which course a command means. No case file is read here."""

import os

import grader
from grader.course.files import is_inside, is_junk
from grader.fault import Fault

WORKSPACE_FILE = "eigengrade.json"
COLAB_KIT = "colab.zip"
SYLLABUS_FILE = "course.yaml"
STATE_FOLDER = ".eigengrade"
PACKAGE = os.path.dirname(os.path.abspath(grader.__file__))


class CourseFolder:
    def __init__(self, root: str, home: str | None) -> None:
        self.root = root
        self.home = home  # the folder that holds the learner's exercises/, if there is one
        self.case_files: dict[str, str] = {}
        folder = os.path.join(root, "cases")
        if not os.path.isdir(folder):
            raise Fault(f"{root} is not a course: it has no cases/ folder.")
        for filename in sorted(os.listdir(folder)):
            name, suffix = os.path.splitext(filename)
            if suffix.lower() in (".yaml", ".yml") and not name.startswith((".", "~")):
                if name in self.case_files:
                    raise Fault(f"{folder} has two case files for {name}. Remove one.")
                self.case_files[name] = os.path.join(folder, filename)

    @property
    def is_built_in(self) -> bool:
        return os.path.realpath(self.root) == os.path.realpath(builtin_root())

    @property
    def label(self) -> str:
        if self.is_built_in:
            return "the built-in course"
        return f"the course in {self.root or 'this folder'}"

    def path(self, *names: str) -> str:
        return os.path.join(self.root, *names)

    def work_folder(self) -> str:
        if self.home is None:
            raise Fault("There is no workspace here. Make one with: grade init my-exercises")
        return os.path.normpath(os.path.join(self.home, "exercises"))


def builtin_root() -> str:
    packaged = os.path.join(PACKAGE, "builtin")
    return packaged if os.path.isdir(packaged) else os.path.dirname(PACKAGE)  # a checkout


def find_folder(given: str | None) -> CourseFolder:
    """The course that is named, or else the nearest, or else the built-in one."""
    if given is not None:
        return course_at(given) or CourseFolder(given, given)
    return nearest_course(os.getcwd()) or CourseFolder(builtin_root(), None)


def nearest_course(folder: str) -> CourseFolder | None:
    folder = os.path.abspath(folder)
    while (course := course_at(os.path.relpath(folder))) is None:
        if folder == (folder := os.path.dirname(folder)):
            return None
    return course


def course_at(folder: str) -> CourseFolder | None:
    """The course that this folder is, or is a workspace of."""
    root = "" if folder == "." else folder
    if os.path.isdir(os.path.join(folder, "cases")):
        return CourseFolder(root, root)
    marker = os.path.join(folder, WORKSPACE_FILE)
    if not os.path.isfile(marker):
        return None
    import json

    try:
        with open(marker, "rb") as file:
            course = json.load(file)["course"]
        return CourseFolder(builtin_root() if course is None else os.path.join(root, course), root)
    except (ValueError, LookupError, TypeError):
        raise Fault(f"{marker} is damaged. Delete it and run: grade init {folder}") from None


def require_instructors(course: CourseFolder, handed_in: list[str]) -> None:
    """Refuse a course that was not named, if a learner may have supplied it or it is in doubt."""
    if course.home is None:
        folders = (name for name in sorted(os.listdir()) if not is_junk(name))
        for folder in (name for name in folders if os.path.isdir(os.path.join(name, "cases"))):
            if not any(is_inside(folder, path) for path in handed_in):
                raise Fault(
                    f"There is no course here, but there is one in {folder}. Name it with "
                    f"--course {folder}, or the built-in course with --course {builtin_root()}"
                )
        return
    # A workspace only points at its course, and the built-in one is what we would use anyway.
    is_harmless = course.is_built_in and course.home != course.root
    for path in [] if is_harmless else handed_in:
        if is_inside(course.home or ".", path) or is_inside(course.root or ".", path):
            raise Fault(
                f"The nearest course came with what was handed in ({path}), so it is not used. "
                "Name the instructor's copy with --course DIR."
            )
