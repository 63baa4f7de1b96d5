"""The instructor's code, as programs. It runs in workers too, but free of a learner's rules."""

from collections.abc import Iterable, Mapping
from importlib.util import find_spec

from grader.fault import Fault, located
from grader.model.exercise import Case, Exercise, Heading
from grader.model.program import (
    Definition,
    Module,
    Policy,
    Program,
    Source,
    beyond_standard,
    module_name,
)

SUPPORT_SECONDS = 30  # for a generator, or for one call of a custom check
SUPPORT_MEMORY_MB = 4096


def reference_program(exercise: Exercise, code: bytes | None = None) -> Program:
    """`code` stands in for the reference's own file, as a known mistake does."""
    main, *others = exercise.reference
    if code is not None:
        main = main._replace(source=Source(main.source.path, code))
    return Program((main, *others), exercise.definitions, borrowed_names(exercise.needs))


def borrowed_names(needs: Iterable[Heading]) -> Mapping[str, str]:
    return {name: module_name(need.file) for need in needs for name in need.functions}


def trusted(policy: Policy) -> Policy:
    imports = tuple(dict.fromkeys(["numpy", *policy.imports]))
    return policy._replace(imports=imports, costly=(), forbid=(), is_trusted=True)


def support_program(exercise: Exercise, functions: Iterable[str]) -> Program:
    assert exercise.support
    module: Module = exercise.support.module
    return Program((module,), tuple(map(Definition, dict.fromkeys(functions))))


def support_policy(exercise: Exercise, policy: Policy) -> Policy:
    """Generators and checks may import whatever is installed, and read the files that they name."""
    assert exercise.support
    installed = [name for name in beyond_standard(exercise.support.imports) if find_spec(name)]
    given = {file.path.removesuffix(".py").rpartition("/")[2] for file in exercise.files}
    given |= {file.path.partition("/")[0] for file in exercise.files}
    listed = {file.path for file in exercise.files}
    return trusted(policy)._replace(
        imports=tuple(sorted({"numpy", *policy.imports, *installed} - given - {"grader"})),
        required=(),
        files=(*exercise.files, *(f for f in exercise.support.files if f.path not in listed)),
        seconds=max(SUPPORT_SECONDS, policy.seconds),
        memory_mb=SUPPORT_MEMORY_MB + policy.memory_mb,
    )


def case_fault(exercise: Exercise, case: Case, message: str, cause: str, line: int = 0) -> Fault:
    """The cause is kept back for a hidden case, since a learner may read this."""
    cause = "see `grade check`" if case.hidden else cause
    fault = located(exercise.path, line or case.line or 1, f"{message}: {cause}.")
    fault.redacted = None
    return fault
