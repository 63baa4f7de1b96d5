"""What can be found wrong with a case's inputs and script before anything is run."""

import ast
import builtins
import keyword
from collections.abc import Collection
from functools import cache

from grader.model.exercise import Case, Exercise
from grader.syntax import scripts
from grader.syntax.dependencies import globals_read
from grader.syntax.spelling import did_you_mean

Problem = tuple[int, str]  # a line of the script, or 0 for the case's input; and what is wrong


def case_problem(exercise: Exercise, case: Case) -> Problem | None:
    if case.run:
        names = [each.name for each in exercise.definitions]
        names += [name for need in exercise.needs for name in need.functions]
        return _script_problem(case.run, tuple(case.input), tuple(names), bool(case.raises))
    first = exercise.definitions[0]
    if first.kind == "class":
        return 0, f"{first.name} is a class, so a case needs a script that uses it. Add 'run'."
    known = [parameter.name for parameter in first.parameters]
    for name in case.input:
        if name not in known:
            return 0, f"the function takes no argument {name!r}. {did_you_mean(name, known)}"
    for parameter in first.parameters:
        if parameter.default is None and parameter.name not in case.input:
            return 0, f"the input lacks the argument {parameter.name!r}. Add it."
    return None


@cache
def _script_problem(
    body: str, inputs: tuple[object, ...], names: tuple[str, ...], raises: bool
) -> Problem | None:
    for name in inputs:
        if not (isinstance(name, str) and name.isidentifier()) or keyword.iskeyword(name):
            return 0, f"{name!r} cannot be a variable of the script. Rename that input."
        if name in names:
            return 0, f"the input {name!r} would hide the learner's own {name}. Rename it."
    try:
        module = scripts.as_function(body, map(str, inputs))
        compile(module, scripts.FILENAME, "exec")
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", 1) or 1, getattr(error, "msg", error)
        return line, f"'run' is not valid Python: {message}."
    [function] = module.body
    if undefined := globals_read(function) - {*names, *vars(builtins)}:
        return _first_undefined(function, undefined, [*map(str, inputs), *names])
    if not (raises or any(statement.value for statement in scripts.returns(function))):
        return body.rstrip().count("\n") + 1, "'run' returns nothing. Return what is to be judged."
    return None


def _first_undefined(function: ast.stmt, undefined: set[str], known: Collection[str]) -> Problem:
    uses = [n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id in undefined]
    first = min(uses, key=lambda node: node.lineno)
    fix = f"A script does its own imports, and otherwise sees only: {', '.join(known)}."
    return first.lineno, f"'run' uses {first.id}, which is not defined. {fix}"
