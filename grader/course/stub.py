"""The pristine stub and the function's parameters, derived from the instructor's source."""

import ast
from importlib.util import decode_source

from grader.course.dependencies import bound, names_in, supporting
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
    signature = "\n".join(lines[function.lineno - 1 : first.lineno - 1])
    indent = lines[first.lineno - 1][: first.col_offset]
    body = []
    if has_docstring := ast.get_docstring(function, clean=False) is not None and indent.isspace():
        body = lines[first.lineno - 1 : first.end_lineno]
        body[-1] = body[-1].encode()[: first.end_col_offset].decode()
    if "#" in signature or not has_docstring:  # a comment may give the solution away
        returns = f" -> {ast.unparse(function.returns)}" if function.returns else ""
        signature = f"def {name}({ast.unparse(function.args)}){returns}:"
    body.append(f"{indent if has_docstring else '    '}pass")
    wanted = {"np", "annotations"} | names_in(function.args, function.returns)
    needed = supporting([node for node in tree.body if node is not function], wanted, bound)
    preamble = "".join(f"{ast.unparse(node)}\n" for node in needed)
    return "\n".join([preamble, "", signature, *body, ""]).lstrip()


def defaults_of(source: bytes, name: str, path: str) -> list[str]:
    arguments = _required_definition(parse(source, path), name, path).args
    return [ast.unparse(node) for node in arguments.defaults + arguments.kw_defaults if node]


def _required_definition(tree: ast.Module, name: str, path: str) -> ast.FunctionDef:
    if function := definition(tree, name):
        return function
    raise Fault(f"{path}: there is no `def {name}`. Define it, or set 'function' in the case file.")


def _literal(node: ast.expr | None) -> tuple[object, ...]:
    try:
        return (ast.literal_eval(node),) if node else ()
    except ValueError:
        return ()
