"""A case's script, which is the body of a function whose parameters are the case's inputs."""

import ast
from collections.abc import Iterable, Iterator

FILENAME = "<run>"
FUNCTION = "__run__"


def as_function(body: str, parameters: Iterable[str]) -> ast.Module:
    """Built as a tree, since indenting the text would change its strings and line numbers."""
    module = ast.parse(f"def {FUNCTION}({', '.join(parameters)}): pass")
    function = module.body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = ast.parse(body, FILENAME).body or function.body
    return module


def returns(node: ast.AST) -> Iterator[ast.Return]:
    """The script's own `return` statements, and not those of functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield from returns(child)
