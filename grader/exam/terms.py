"""An exercise's terms, in the runner's: a policy, and a script for each case."""

import ast
import re
from collections.abc import Sequence

from grader.model.exercise import Case, Exercise
from grader.model.program import Policy, Script, beyond_standard
from grader.model.values import Array, Table, Value, atoms
from grader.syntax.dependencies import imported_modules

# Room to work on a large input: four copies of it as float64.
_BYTES_PER_INPUT_ENTRY = 32
# Importing one of these loads all of it that is dear.
_EAGER_LIBRARIES = "numpy", "torch", "jax", "pandas"


def script_for(exercise: Exercise, case: Case, entries: int) -> Script:
    return Script(
        inputs=case.input,
        body=case.run,
        hidden=case.hidden,
        generated=case.generated,
        ignored=case.rule.ignored_parts() if case.rule.parts else (),
        unchanged_inputs=exercise.unchanged_inputs,
        entries=entries,
    )


def policy_for(exercise: Exercise, cases: Sequence[Case], seed: int) -> Policy:
    scripts = list({case.run: None for case in cases if case.run})
    in_scripts = {name for body in scripts for name in imported_modules(ast.parse(body))}
    required = {name.partition(".")[0] for name in in_scripts} & {"numpy", *exercise.imports}
    largest = 0
    for case in cases:
        arrays = [atom for atom in atoms(case.input) if type(atom) is Array]
        required |= {library for array in arrays for library in ("numpy", array.library)}
        required |= {"pandas"} if arrays and _holds_a_table(case.input) else set()
        largest = max(largest, sum(array.size for array in arrays))
    return Policy(
        imports=exercise.imports,
        required=tuple(sorted(beyond_standard(required))),
        preload=_worth_preloading(exercise, scripts),
        costly=exercise.bonus.without if exercise.bonus else (),
        forbid=exercise.forbid,
        files=exercise.files,
        seconds=exercise.limits.seconds,
        memory_mb=exercise.limits.memory_mb + (largest * _BYTES_PER_INPUT_ENTRY >> 20),
        seed=seed,
    )


def _holds_a_table(value: Value) -> bool:
    if isinstance(value, dict | list | tuple):
        return any(map(_holds_a_table, value.values() if isinstance(value, dict) else value))
    return type(value) is Table


def _worth_preloading(exercise: Exercise, scripts: list[str]) -> tuple[str, ...]:
    """The parts of its libraries that the course's own code uses. No learner has a say in it."""
    libraries = set(beyond_standard(exercise.imports))
    if not libraries - {"numpy"}:
        return ()
    codes = [*scripts, *exercise.stubs.values(), exercise.run]
    codes += [module.source.code.decode(errors="replace") for module in exercise.reference]
    modules = {".".join(name.split(".")[:2]) for code in codes for name in _imports_in(code)}
    lazy = libraries.difference(_EAGER_LIBRARIES)
    parts = {name for name in modules if "." in name and name.partition(".")[0] in lazy}
    if "torch" in libraries and any(re.search(r"\b[oO]ptim", code) for code in codes):
        parts.add("torch._dynamo")  # an optimiser imports it, which takes a second
    return tuple(sorted(parts))


def _imports_in(code: str) -> list[str]:
    try:
        return imported_modules(ast.parse(code))
    except SyntaxError:  # it is reported when that code is run
        return []
