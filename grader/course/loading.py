"""Makes an Exercise of a case file."""

from collections.abc import Mapping
from importlib.util import decode_source

from grader.cache import Cache
from grader.course import given, restrictions, stub
from grader.course.case_file import CaseFile
from grader.course.cases import read_cases
from grader.course.definitions import definitions
from grader.course.folder import CourseFolder
from grader.course.section import Section
from grader.fault import Fault
from grader.model.exercise import Bonus, Exercise, Heading, Limits, Mistake
from grader.model.program import GivenFile, split_arguments

_COPIED = (
    *("title", "statement", "difficulty", "topic", "minutes", "points", "draw", "withheld"),
    *("unchanged_inputs", "generate", "run"),
)


def load_exercise(
    name: str, course: CourseFolder, headings: Mapping[str, Heading], cache: Cache
) -> Exercise:
    try:
        return _exercise(CaseFile(name, course, headings, cache))
    except OSError as error:
        raise Fault(f"{error.filename}: {error.strerror}.") from None
    except Fault as fault:
        # With no hidden case, the message gives nothing away. The zeros are those of UTF-16.
        with open(course.case_files[name], "rb") as file:
            if b"hidden" not in file.read().replace(b"\0", b""):
                fault.redacted = None
        raise


def _exercise(file: CaseFile) -> Exercise:
    document, heading = file.document, file.heading
    if "generate" in document:
        file.require_support(document, "generate", document["generate"])
        file.require_reference(document, "generate", "generated cases get answers from it")
    files = _files(file)
    stubs = _stubs(file, files)
    exercise = Exercise(
        name=heading.name,
        path=file.path,
        root=file.course.root,
        file=heading.file,
        definitions=definitions(stubs[heading.file], heading, f"{file.path} (stub)"),
        rule=file.rule(document),
        run_line=document.text_lines.get("run", 0),
        lines=document.lines,
        needs=tuple(file.needs.values()),
        hints=tuple(str(hint).strip() for hint in document.get("hints", ())),
        bonus=_bonus(file),
        imports=file.imports,
        arrays=tuple(document.get("arrays", ())),
        files=files,
        limits=Limits(**document.get("limits", {})),
        forbid=_forbid(file),
        mistakes=tuple(_mistake(file, entry) for entry in document.get("mistakes", ())),
        stubs=stubs,
        reference=file.reference,
        support=file.support,
        **{key: document[key] for key in _COPIED if key in document},
    )
    cases = read_cases(file, exercise)
    first, *others = exercise.definitions
    calls = (case.input for case in cases if not case.run)
    arities = {len(split_arguments(first.parameters, inputs)[0]) for inputs in calls}
    first = first._replace(arities=tuple(sorted(arities)))
    return exercise._replace(cases=cases, definitions=(first, *others))


def _files(file: CaseFile) -> tuple[GivenFile, ...]:
    try:
        return given.listed_files(file.course, file.document.get("files", ()))
    except ValueError as error:
        raise file.fault(file.document, "files", f"{error}.") from None


def _stubs(file: CaseFile, files: tuple[GivenFile, ...]) -> dict[str, str]:
    path = file.heading.file
    sharing = [each for each in file.headings.values() if each.file == path]
    if written := [each for each in sharing if path in each.stubs]:
        if other := next((e for e in written if e.stubs[path] != written[0].stubs[path]), None):
            message = f"{written[0].name} and {other.name} give {path} different stubs."
            raise file.fault(file.document, "stub", f"{message} Keep one.")
        return {**written[0].stubs, **file.heading.stubs}
    if file.reference:
        headings = file.headings.values()
        return stub.derive_stubs(file.reference, path, headings, file.imports, files)
    first = file.document["cases"][0]
    if len(sharing) > 1 or "run" in file.document or "run" in first:
        file.require_reference(file.document, "cases", "there is no 'stub'")
    parameters = ", ".join(map(str, first.get("input", ())))
    return {path: f"def {file.heading.functions[0]}({parameters}):\n    pass\n"}


def _forbid(file: CaseFile) -> tuple[str, ...]:
    names = tuple(file.document.get("forbid", ()))
    for name in names:
        if problem := restrictions.forbid_problem(name, file.imports):
            raise file.fault(file.document, "forbid", problem)
    return names


def _bonus(file: CaseFile) -> Bonus | None:
    if "bonus" not in file.document:
        return None
    entry = file.document["bonus"]
    bonus = Bonus(entry["points"], tuple(entry.get("without", ["numpy"])))
    if problem := restrictions.bonus_problem(bonus.without, file.imports):
        raise file.fault(entry, "without", problem.strip())
    if "numpy" in bonus.without and file.document.get("arrays"):
        message = "'arrays' needs NumPy, so nobody could earn this bonus. Remove one of them."
        raise file.fault(file.document, "bonus", message)
    return bonus


def _mistake(file: CaseFile, entry: Section) -> Mistake:
    source = decode_source(file.require_reference(entry, "name", "a mistake is an edit of it"))
    if not (entry.get("replace") or entry.get("code")):
        raise file.fault(entry, "name", "a mistake needs 'replace' or 'code'. Add one.")
    for old, new in entry.get("replace", {}).items():
        if str(old) not in source:
            message = f"{old!r} is not in {file.reference_path}. Copy the text from there."
            raise file.fault(entry["replace"], old, message)
        source = source.replace(str(old), str(new))
    # Two lines on top disarm a coding line, which no longer holds for the re-encoded text.
    edited = f"#\n#\n{source}\n\n{entry.get('code', '')}".encode()
    rule = file.rule(file.document, entry) if "compare" in entry else None
    return Mistake(
        name=entry["name"], hint=entry["hint"].strip(), source=edited, rule=rule, line=entry.line
    )
