"""cases/NAME.yaml, with the files that belong to it, to an Exercise."""

import os
import re
from collections.abc import Mapping
from importlib.util import decode_source
from typing import Any

from grader.course import given, restrictions, stub
from grader.course.definitions import definitions, parse
from grader.course.folder import CourseFolder
from grader.course.headings import heading_of
from grader.course.modules import modules_beside, on_disk
from grader.course.rules import rule_of
from grader.course.schema import SCHEMA
from grader.course.scripts import case_problem
from grader.course.sources import read_source
from grader.course.tags import array_of
from grader.course.validation import refuse_newer_format, validate
from grader.course.yaml_reader import Section, read_yaml
from grader.fault import Fault, located
from grader.model.exercise import Bonus, Case, Exercise, Heading, Limits, Mistake, Rule, Support
from grader.model.program import GivenFile, Module, module_at, split_arguments
from grader.model.values import Array, ArrayFile, Value
from grader.syntax.dependencies import bound, imported_modules
from grader.syntax.spelling import did_you_mean

_COPIED = (
    *("title", "statement", "difficulty", "topic", "minutes", "points", "draw", "withheld"),
    *("unchanged_inputs", "generate", "run"),
)
_COPIED_FROM_CASE = "raises", "explanation", "hint", "weight", "hidden", "generated"


def read_case_file(path: str) -> Section:
    document = read_yaml(path)
    if document is None or (type(document) is Section and document.get("cases", 0) in (None, [])):
        message = "there are no cases. List them under 'cases', with name and input."
        raise located(path, document.lines["cases"] if document else 1, message)
    refuse_newer_format(document, path)
    validate(document, SCHEMA, path, 1, "a case file")
    assert isinstance(document, Section)
    return document


def load_exercise(name: str, course: CourseFolder, headings: Mapping[str, Heading]) -> Exercise:
    try:
        return _Loader(name, course, headings).exercise()
    except OSError as error:
        raise Fault(f"{error.filename}: {error.strerror}.") from None
    except Fault as fault:
        with open(course.case_files[name], "rb") as file:
            if b"hidden" not in file.read().replace(b"\0", b""):
                fault.redacted = None
        raise


def with_arrays(inputs: dict[str, Value], names: tuple[str, ...]) -> dict[str, Value]:
    """Apply the `arrays` key. Raises ValueError for a ragged list."""
    return {
        name: array_of(value)
        if name in names and value is not None and not isinstance(value, Array | ArrayFile)
        else value
        for name, value in inputs.items()
    }


def _unshared(value: Value) -> Value:
    """A copy in plain containers, in which what was one YAML alias is separate objects."""
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return type(value)([item if type(item) is float else _unshared(item) for item in value])
    if isinstance(value, Array):
        data = value.data if value.is_packed else _unshared(value.data)
        return Array(value.dtype, value.shape, data, value.library, value.requires_grad)
    return value


class _Loader:
    def __init__(self, name: str, course: CourseFolder, headings: Mapping[str, Heading]) -> None:
        self.course, self.path = course, course.case_files[name]
        self.document = read_case_file(self.path)
        self.heading = heading_of(name, self.document)
        self.headings = {**headings, name: self.heading}
        self.imports = tuple(self.document.get("imports", ["numpy"]))
        self.needs = self.needed(self.heading, ())
        self.reference_path = course.path("solutions", *self.heading.file.split("/"))
        self.reference = self.reference_modules()
        self.support_path = course.path("cases", f"{name}.py")
        self.support_names: set[str] = set()
        self.support = self.read_support()

    def fault(self, section: Section, key: Any, message: str) -> Fault:
        return located(self.path, section.lines.get(key, section.line), message)

    def exercise(self) -> Exercise:
        document, heading = self.document, self.heading
        if "generate" in document:
            self.require_support(document, "generate", document["generate"])
            self.require_reference(document, "generate", "generated cases get answers from it")
        files = self.files()
        stubs = self.stubs(files)
        exercise = Exercise(
            name=heading.name,
            path=self.path,
            root=self.course.root,
            file=heading.file,
            definitions=definitions(stubs[heading.file], heading, f"{self.path} (stub)"),
            rule=self.rule(document),
            run_line=document.text_lines.get("run", 0),
            lines=document.lines,
            needs=tuple(self.needs.values()),
            hints=tuple(str(hint).strip() for hint in document.get("hints", ())),
            bonus=self.bonus(),
            imports=self.imports,
            arrays=tuple(document.get("arrays", ())),
            files=files,
            limits=Limits(**document.get("limits", {})),
            forbid=self.forbid(),
            mistakes=tuple(map(self.mistake, document.get("mistakes", ()))),
            stubs=stubs,
            reference=self.reference,
            support=self.support,
            **{key: document[key] for key in _COPIED if key in document},
        )
        cases = self.cases(exercise)
        self.check_arrays(exercise, cases)
        first, *others = exercise.definitions
        calls = (case.input for case in cases if not case.run)
        arities = {len(split_arguments(first.parameters, inputs)[0]) for inputs in calls}
        first = first._replace(arities=tuple(sorted(arities)))
        return exercise._replace(cases=cases, definitions=(first, *others))

    def needed(self, heading: Heading, chain: tuple[str, ...]) -> dict[str, Heading]:
        """All that it needs, each after what that needs in turn."""
        chain = (*chain, heading.name)
        found: dict[str, Heading] = {}
        for name in heading.needs:
            if name in chain:
                message = f"'needs' goes round in a cycle: {' -> '.join([*chain, name])}."
                raise self.fault(self.document, "needs", f"{message} Break it.")
            if name not in self.headings:
                message = f"{heading.name} needs {name!r}, which is no exercise."
                advice = did_you_mean(name, self.headings)
                raise self.fault(self.document, "needs", f"{message} {advice}")
            if name not in found:
                found |= self.needed(self.headings[name], chain) | {name: self.headings[name]}
        return found

    def reference_modules(self) -> tuple[Module, ...]:
        if not os.path.exists(self.reference_path):
            return ()
        modules: dict[str, Module] = {}
        for file in dict.fromkeys(each.file for each in (self.heading, *self.needs.values())):
            source = read_source(self.course.path("solutions", *file.split("/")))
            if source.problem:
                raise Fault(f"{source.path}: {source.problem}")
            for module in (module_at(file, source), *modules_beside(source, file, on_disk())):
                modules.setdefault(module.name, module)
        return tuple(modules.values())

    def read_support(self) -> Support | None:
        if not os.path.exists(self.support_path):
            return None
        source = read_source(self.support_path)
        tree = parse(source.code, self.support_path)
        self.support_names = set().union(*map(bound, tree.body))
        try:
            files = given.named_files(self.course, tree)
        except ValueError as error:
            raise Fault(f"{self.support_path}: of the files that it names, {error}.") from None
        imports = sorted({name.partition(".")[0] for name in imported_modules(tree)})
        name = re.sub(r"\W", "_", self.heading.name)
        return Support(Module(f"cases.{name}", source), files, tuple(imports))

    def files(self) -> tuple[GivenFile, ...]:
        try:
            return given.listed_files(self.course, self.document.get("files", ()))
        except ValueError as error:
            raise self.fault(self.document, "files", f"{error}.") from None

    def stubs(self, files: tuple[GivenFile, ...]) -> dict[str, str]:
        file = self.heading.file
        sharing = [each for each in self.headings.values() if each.file == file]
        if written := [each for each in sharing if file in each.stubs]:
            if other := next((e for e in written if e.stubs[file] != written[0].stubs[file]), None):
                message = f"{written[0].name} and {other.name} give {file} different stubs."
                raise self.fault(self.document, "stub", f"{message} Keep one.")
            return {**written[0].stubs, **self.heading.stubs}
        if self.reference:
            headings = self.headings.values()
            return stub.derive_stubs(self.reference, file, headings, self.imports, files)
        first = self.document["cases"][0]
        if len(sharing) > 1 or "run" in self.document or "run" in first:
            self.require_reference(self.document, "cases", "there is no 'stub'")
        parameters = ", ".join(map(str, first.get("input", ())))
        return {file: f"def {self.heading.functions[0]}({parameters}):\n    pass\n"}

    def forbid(self) -> tuple[str, ...]:
        names = tuple(self.document.get("forbid", ()))
        for name in names:
            if problem := restrictions.forbid_problem(name, self.imports):
                raise self.fault(self.document, "forbid", problem)
        return names

    def bonus(self) -> Bonus | None:
        if "bonus" not in self.document:
            return None
        entry = self.document["bonus"]
        bonus = Bonus(entry["points"], tuple(entry.get("without", ["numpy"])))
        if problem := restrictions.bonus_problem(bonus.without, self.imports):
            raise self.fault(entry, "without", problem.strip())
        if "numpy" in bonus.without and self.document.get("arrays"):
            message = "'arrays' needs NumPy, so nobody could earn this bonus. Remove one of them."
            raise self.fault(self.document, "bonus", message)
        return bonus

    def check_arrays(self, exercise: Exercise, cases: tuple[Case, ...]) -> None:
        known = [parameter.name for parameter in exercise.definitions[0].parameters]
        known += [name for case in cases for name in case.input]
        for name in exercise.arrays:
            if name not in known:
                advice = did_you_mean(name, dict.fromkeys(known))
                message = f"the function takes no argument {name!r}. {advice}"
                raise self.fault(self.document, "arrays", message)

    def cases(self, exercise: Exercise) -> tuple[Case, ...]:
        cases: dict[str, Case] = {}
        for entry in self.document["cases"]:
            case = self.case(exercise, entry)
            if case.name in cases:
                first = cases[case.name].line
                message = f"duplicate case name {case.name!r} (first on line {first}). Rename one."
                raise self.fault(entry, "name", message)
            if problem := case_problem(exercise, case):
                line, message = problem
                if line:
                    raise located(self.path, case.run_line + line - 1, message)
                raise self.fault(entry, "input", message)
            cases[case.name] = case
        return tuple(cases.values())

    def case(self, exercise: Exercise, entry: Section) -> Case:
        if not str(entry["name"]).strip():
            raise self.fault(entry, "name", "the case's name is empty. Give it one.")
        if "raises" in entry and "expected" in entry:
            raise self.fault(entry, "raises", "a case has 'expected' or 'raises'. Remove one.")
        if "raises" not in entry and "expected" not in entry:
            self.require_reference(entry, "name", "this case has no 'expected'")
        for file in given.array_files([entry.get("input"), entry.get("expected")]):
            self.require_array_file(file)
        try:
            inputs = with_arrays(_unshared(entry.get("input", {})), exercise.arrays)
        except ValueError as error:
            raise self.fault(entry, "input", f"{error}.") from None
        return Case(
            name=str(entry["name"]),
            input=inputs,
            rule=self.rule(self.document, entry) if "compare" in entry else exercise.rule,
            expected=_unshared(entry.get("expected")),
            stored="expected" in entry,
            run=entry.get("run", exercise.run),
            line=entry.line,
            run_line=entry.text_lines.get("run", exercise.run_line),
            **{key: entry[key] for key in _COPIED_FROM_CASE if key in entry},
        )

    def require_array_file(self, file: ArrayFile) -> None:
        try:
            file.path = given.normalized(file.path)
        except ValueError as error:
            raise located(self.path, file.line, f"{error}.") from None
        if not os.path.isfile(path := self.course.path(file.path)):
            raise located(self.path, file.line, f"there is no file {path}.")

    def rule(self, *owners: Section) -> Rule:
        rule = rule_of(list(owners), self.fault)
        if rule.check:
            self.require_support(owners[-1], "compare", rule.check)
        return rule

    def mistake(self, entry: Section) -> Mistake:
        source = decode_source(self.require_reference(entry, "name", "a mistake is an edit of it"))
        if not (entry.get("replace") or entry.get("code")):
            raise self.fault(entry, "name", "a mistake needs 'replace' or 'code'. Add one.")
        for old, new in entry.get("replace", {}).items():
            if str(old) not in source:
                message = f"{old!r} is not in {self.reference_path}. Copy the text from there."
                raise self.fault(entry["replace"], old, message)
            source = source.replace(str(old), str(new))
        # Two lines on top disarm a coding line, which no longer holds for the re-encoded text.
        edited = f"#\n#\n{source}\n\n{entry.get('code', '')}".encode()
        rule = self.rule(self.document, entry) if "compare" in entry else None
        return Mistake(entry["name"], entry["hint"].strip(), edited, rule, entry.line)

    def require_reference(self, section: Section, key: str, reason: str) -> bytes:
        if not self.reference:
            message = f"{self.reference_path} is missing, and {reason}. Add it."
            raise self.fault(section, key, message)
        return self.reference[0].source.code

    def require_support(self, section: Section, key: str, function: str) -> None:
        if function not in self.support_names:
            raise self.fault(section, key, f"{self.support_path} has no `def {function}`. Add it.")
