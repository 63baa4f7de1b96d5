"""A mistake costs once: a second run, with the reference's code for what an exercise needs."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from grader.course.definitions import parse
from grader.course.stub import UNROUNDED
from grader.fault import Fault
from grader.model.exercise import Exercise, Heading
from grader.model.program import Module, Patch, Program, Source, module_at, module_name
from grader.model.result import ExerciseResult
from grader.syntax.dependencies import bound, names_in, needed_for
from grader.syntax.scanning import words_near_imports


def patched(program: Program, exercise: Exercise, needs: Sequence[Heading]) -> Program:
    """The program, with the reference's definitions for these needs in place of its own."""
    patches = tuple(patch_for(exercise, need) for need in needs)
    extra = [module_at(need.file, Source(need.file)) for need in needs]
    extra += [module for patch in patches for module in _helpers(exercise, patch)]
    modules = {module.name: module for module in program.modules}
    for module in extra:
        modules.setdefault(module.name, module)
    return program._replace(modules=tuple(modules.values()), patches=patches)


def patch_for(exercise: Exercise, need: Heading) -> Patch:
    """Only what the need's definitions depend on, which may not include this exercise's."""
    home = next(each for each in exercise.reference if each.name == module_name(need.file))
    body = parse(home.source.code, home.source.path).body
    for node in body:
        if isinstance(node, ast.ClassDef) and node.name in need.methods:
            _strip(node, need.methods[node.name])
    statements = needed_for(body, need.functions)
    code = "\n".join(map(ast.unparse, statements)).encode()
    patch = Patch(module=home.name, names=need.functions, code=code, methods=need.methods)
    for helper in _helpers(exercise, patch):
        statements += parse(helper.source.code, helper.source.path).body
    own = set(_graded_names(exercise))
    if home.name == exercise.module and UNROUNDED not in need.functions:
        own.add(UNROUNDED)
    if brought := own.intersection(_defined_names(statements, stripped=need.methods)):
        raise Fault(
            f"{exercise.path}:{exercise.lines['needs']}: 'needs' brings in {need.name}, whose "
            f"reference depends on {min(brought)}. That would give the answer away, so remove it."
        )
    return patch


def _strip(node: ast.ClassDef, methods: Collection[str]) -> None:
    """Leave only these methods, and the private helpers and the constants that they use.

    For its other methods they call the learner's class, in which they are put.
    """
    kept = [each for each in node.body if bound(each).intersection(methods)]
    spare = [each for each in node.body if each not in kept and not _is_public_method(each)]
    for member in kept:
        inner = (each for each in ast.walk(member) if isinstance(each, ast.Attribute))
        used = names_in(member) | {each.attr for each in inner}
        kept += [each for each in spare if each not in kept and bound(each) & used]
    node.body = [each for each in node.body if each in kept]
    node.bases, node.keywords, node.decorator_list = [], [], []


def _is_public_method(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and not re.match("_[^_]", node.name)


def _graded_names(exercise: Exercise) -> Iterator[str]:
    for each in exercise.definitions:
        yield from [f"{each.name}.{method.name}" for method in each.methods] or [each.name]


def _defined_names(statements: list[ast.stmt], stripped: Collection[str]) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{name}" for each in node.body for name in bound(each))
        if not isinstance(node, ast.Import | ast.ImportFrom):
            yield from bound(node).difference(stripped)


def _helpers(exercise: Exercise, patch: Patch) -> list[Module]:
    """The modules of solutions/ that a patch imports, and of which learners have no version."""
    theirs = {module_name(path) for path in (*exercise.stubs, *(n.file for n in exercise.needs))}
    private = [module for module in exercise.reference if module.name not in theirs]
    helpers: list[Module] = []
    codes = [patch.code]
    for code in codes:
        words = words_near_imports(code)
        new = [m for m in private if m not in helpers and m.name.rpartition(".")[2] in words]
        helpers += new
        codes += [module.source.code for module in new]
    return helpers


def better_of(
    own: ExerciseResult, lent: ExerciseResult, needs: Sequence[Heading]
) -> ExerciseResult:
    """`lent` has only statuses, so a case that fails both ways keeps the details of its own run."""
    names = " and ".join(need.name for need in needs)
    if lent.status not in ("passed", "failed") or lent.score <= own.score:
        return own._replace(notes=(*own.notes, f"This uses {names}, so fix that first."))
    cases = tuple(
        second._replace(failure=first.failure, message=first.message, printed=first.printed)
        if first.failure and second.status != "passed"
        else second._replace(printed=first.printed)
        for first, second in zip(own.cases, lent.cases, strict=True)
    )
    verb = "does" if len(needs) == 1 else "do"
    note = f"Your {names} {verb} not pass, so this was graded with the reference's. Fix that first."
    return lent._replace(
        cases=cases, line=own.line, file_notes=own.file_notes, notes=(*own.notes, note)
    )
