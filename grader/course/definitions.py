"""Reads from a stub or a reference what the learner must define."""

import ast
import re
from importlib.util import decode_source

from grader.fault import Fault, located
from grader.model.exercise import Heading
from grader.model.program import Definition, Parameter
from grader.syntax.dependencies import bound
from grader.syntax.spelling import did_you_mean

_PLACEHOLDER = re.compile(r"\bpass\b|\bNotImplementedError\b|\.\.\.")
Scope = ast.FunctionDef | ast.ClassDef


def parse(code: bytes | str, path: str) -> ast.Module:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", 1) or 1, getattr(error, "msg", error)
        raise located(path, line, f"not valid Python: {message}.") from None


def definitions(code: bytes | str, heading: Heading, path: str) -> tuple[Definition, ...]:
    tree = parse(code, path)
    lines = (code if isinstance(code, str) else decode_source(code)).split("\n")
    found = []
    for name in heading.functions:
        methods = tuple(
            _definition(method, methods_named(tree, name, method, path)[-1], lines)
            for method in heading.methods.get(name, ())
        )
        whole = _definition(name, last_binding(tree, name, path), lines)
        found.append(whole._replace(methods=methods))
    return tuple(found)


def last_binding(tree: ast.Module, name: str, path: str) -> ast.stmt:
    scopes: list[ast.stmt] = [
        node for node in tree.body if isinstance(node, Scope) and node.name == name
    ]
    others = (node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom))
    if found := scopes or [node for node in others if name in bound(node)]:
        return found[-1]
    raise Fault(f"{path}: there is no `def {name}`. Define it, or set 'function' in the case file.")


def methods_named(tree: ast.Module, owner: str, name: str, path: str) -> list[ast.FunctionDef]:
    """A property with a setter is several."""
    node = last_binding(tree, owner, path)
    if not isinstance(node, ast.ClassDef):
        raise located(path, node.lineno, f"'function' names {owner}.{name}, but this is no class.")
    methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
    if found := [each for each in methods if each.name == name]:
        return found
    advice = did_you_mean(name, [each.name for each in methods])
    raise located(path, node.lineno, f"{owner} has no `def {name}` of its own. {advice}".strip())


def _definition(name: str, node: ast.stmt, lines: list[str]) -> Definition:
    text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    # A stub with nothing to fill in, as in "find the bug", is graded like any other code.
    blank = "".join(text.split()) if _PLACEHOLDER.search(text) else ""
    if isinstance(node, ast.FunctionDef):
        return Definition(name, "function", parameters=_parameters(node.args), blank=blank)
    return Definition(name, "class" if isinstance(node, ast.ClassDef) else "variable", blank=blank)


def _parameters(arguments: ast.arguments) -> tuple[Parameter, ...]:
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    return tuple(
        Parameter(each.arg, each in arguments.kwonlyargs, ast.unparse(default) if default else None)
        for each, default in zip(
            positional + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True
        )
    )
