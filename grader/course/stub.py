"""The pristine stub and the function's parameters, derived from the instructor's source."""

import ast
from importlib.util import decode_source

from grader.course.model import Parameter
from grader.course.yaml_reader import located
from grader.fault import Fault


def parse(source: bytes | str, path: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", 1) or 1, getattr(error, "msg", error)
        raise located(path, line, f"not valid Python: {message}.") from None


def definition(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    functions = (node for node in reversed(tree.body) if isinstance(node, ast.FunctionDef))
    return next((node for node in functions if node.name == name), None)


def parameters_of(source: bytes | str, name: str, path: str) -> tuple[Parameter, ...]:
    arguments = _required_definition(parse(source, path), name, path).args
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    return tuple(
        Parameter(argument.arg, argument in arguments.kwonlyargs, not default, _literal(default))
        for argument, default in zip(
            positional + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True
        )
    )


def derive_stub(reference: bytes, name: str, path: str) -> str:
    """Keep the signature, the docstring, NumPy's import and whatever the signature mentions."""
    tree = parse(reference, path)
    function = _required_definition(tree, name, path)
    lines = decode_source(reference).split("\n")
    first = function.body[0]
    indent = lines[first.lineno - 1][: first.col_offset]
    if ast.get_docstring(function, clean=False) is not None and indent.isspace():
        head = "\n".join(lines[function.lineno - 1 : first.end_lineno])
    else:  # the lines above the body may hold comments that give it away
        returns = f" -> {ast.unparse(function.returns)}" if function.returns else ""
        head, indent = f"def {name}({ast.unparse(function.args)}){returns}:", "    "
    needed = supporting(tree, {"np", "annotations"} | _names(function.args, function.returns))
    preamble = "".join(f"{ast.unparse(node)}\n" for node in needed if node is not function)
    return f"{preamble}\n\n{head}\n{indent}pass\n".lstrip()


def supporting(tree: ast.Module, names: set[str]) -> list[ast.stmt]:
    """The top-level statements that define these names, and those that they need in turn."""
    while True:
        kept = [node for node in tree.body if _bound(node) & names]
        if (used := _names(*kept)) <= names:
            return kept
        names = names | used


def _required_definition(tree: ast.Module, name: str, path: str) -> ast.FunctionDef:
    if function := definition(tree, name):
        return function
    raise Fault(f"{path}: there is no `def {name}`. Define it, or set 'function' in the case file.")


def _literal(node: ast.expr | None) -> tuple[object, ...]:
    try:
        return (ast.literal_eval(node),) if node else ()
    except ValueError:
        return ()


def _names(*nodes: ast.AST | None) -> set[str]:
    found = (inner for node in nodes if node for inner in ast.walk(node))
    return {node.id for node in found if isinstance(node, ast.Name)}


def _bound(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Assign):
        return _names(*node.targets)
    return _names(node.target) if isinstance(node, ast.AnnAssign) else set()
