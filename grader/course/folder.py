"""Where a course's files are, and which course a command means."""

import os

import grader
from grader.fault import Fault

TYPE_CHECKING = False  # head_start.py needs this module before `typing` is worth its import
if TYPE_CHECKING:
    from grader.course.model import Exercise

WORKSPACE_FILE = "eigengrade.json"
STATE_FOLDER = ".eigengrade"
PACKAGE = os.path.dirname(os.path.abspath(grader.__file__))


class Course:
    def __init__(self, root: str, home: str | None) -> None:
        self.root = root
        self.home = home  # the folder that holds the learner's exercises/, if there is one
        self.case_files: dict[str, str] = {}
        self._loaded: dict[str, Exercise | Fault] = {}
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
    def names(self) -> list[str]:
        return list(self.case_files)

    def reference_path(self, name: str) -> str:
        return os.path.join(self.root, "solutions", f"{name}.py")

    def plain_solution_path(self, name: str) -> str:
        return os.path.join(self.root, "solutions", "plain", f"{name}.py")

    def support_path(self, name: str) -> str:
        return os.path.join(self.root, "cases", f"{name}.py")

    def work_folder(self) -> str:
        if self.home is None:
            raise Fault("There is no workspace here. Make one with: grade init my-exercises")
        return os.path.normpath(os.path.join(self.home, "exercises"))

    def work_path(self, name: str) -> str:
        return os.path.join(self.work_folder(), f"{name}.py")

    def work_files(self, name: str) -> list[str]:
        """The learner's files for an exercise: NAME.py, NAME.ipynb, both or neither."""
        script = self.work_path(name)
        return list(filter(os.path.exists, [script, script.removesuffix("py") + "ipynb"]))

    def unknown(self, name: str) -> Fault:
        from grader.course.schema import did_you_mean

        return Fault(f"There is no exercise {name!r}. {did_you_mean(name, self.names)}")

    def require(self, name: str) -> str:
        if name not in self.case_files:
            raise self.unknown(name)
        return name

    def load(self, name: str) -> "Exercise":
        from grader.course.case_file import load_exercise  # late, so that NumPy warms meanwhile

        if self.require(name) not in self._loaded:
            path = self.case_files[name]
            try:
                if name in grader.COMMANDS:
                    raise Fault(f"{path}:1: `grade {name}` is a command. Rename the exercise.")
                paths = path, self.reference_path(name), self.support_path(name)
                self._loaded[name] = load_exercise(name, *paths)
            except Fault as fault:
                self._loaded[name] = fault
        if isinstance(loaded := self._loaded[name], Fault):
            raise loaded
        return loaded

    def function_of(self, name: str) -> str:
        """The function to look for, even if the exercise is broken: that is reported later."""
        try:
            return self.load(name).function
        except Fault:
            return name

    def functions(self) -> dict[str, str]:
        return {name: self.function_of(name) for name in self.names}

    def files_of(self, name: str) -> list[str]:
        """Every file that a grade on this exercise depends on."""
        paths = self.case_files[name], self.reference_path(name), self.support_path(name)
        return [path for path in paths if os.path.exists(path)]


def builtin_root() -> str:
    packaged = os.path.join(PACKAGE, "builtin")
    return packaged if os.path.isdir(packaged) else os.path.dirname(PACKAGE)  # a checkout


def find_course(given: str | None) -> Course:
    if given is not None:
        return _course_at(given) or Course(given, given)
    folder = os.getcwd()
    while (course := _course_at(os.path.relpath(folder))) is None:
        if folder == (folder := os.path.dirname(folder)):
            return Course(builtin_root(), None)
    return course


def _course_at(folder: str) -> Course | None:
    root = "" if folder == "." else folder
    if os.path.isdir(os.path.join(folder, "cases")):
        return Course(root, root)
    marker = os.path.join(folder, WORKSPACE_FILE)
    if not os.path.isfile(marker):
        return None
    import json

    try:
        with open(marker, "rb") as file:
            course = json.load(file)["course"]
        return Course(builtin_root() if course is None else os.path.join(root, course), root)
    except (ValueError, LookupError, TypeError):
        raise Fault(f"{marker} is damaged. Delete it and run: grade init {folder}") from None
