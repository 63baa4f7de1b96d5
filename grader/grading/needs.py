"""A mistake costs once: a second run, with the reference's code for what an exercise needs."""

import ast
from collections.abc import Sequence

from grader.course.stub import UNROUNDED, parse
from grader.fault import Fault
from grader.model.exercise import Exercise, Heading
from grader.model.program import Module, Patch, Program, Source, module_at, module_name
from grader.model.result import ExerciseResult
from grader.syntax.dependencies import bound, needed_for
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
    statements = needed_for(parse(home.source.code, home.source.path).body, need.functions)
    patch = Patch(home.name, need.functions, "\n".join(map(ast.unparse, statements)).encode())
    for helper in _helpers(exercise, patch):
        statements += parse(helper.source.code, helper.source.path).body
    own = {each.name for each in exercise.definitions}
    if home.name == exercise.module and UNROUNDED not in need.functions:
        own.add(UNROUNDED)
    definitions = (node for node in statements if not isinstance(node, ast.Import | ast.ImportFrom))
    if brought := own & set().union(*map(bound, definitions)):
        raise Fault(
            f"{exercise.path}:{exercise.lines['needs']}: 'needs' brings in {need.name}, whose "
            f"reference depends on {min(brought)}. That would give the answer away, so remove it."
        )
    return patch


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
        second._replace(failure=first.failure, message=first.message)
        if first.failure and second.status != "passed"
        else second
        for first, second in zip(own.cases, lent.cases, strict=True)
    )
    note = f"Your {names} does not pass, so this was graded with the reference's. Fix that first."
    return lent._replace(
        cases=cases, line=own.line, file_notes=own.file_notes, notes=(*own.notes, note)
    )
