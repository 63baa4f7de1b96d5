"""The source that a live session has run: IPython's cells, or a script."""

import __future__

import ast
import linecache
import os
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from grader.run.worker.restoring import Written
from grader.syntax.code_objects import codes_in
from grader.syntax.dependencies import bound

IPYTHON_INPUTS = "_ih"  # its `In`, under the name that nobody reuses


class Statement(NamedTuple):
    cell: int  # as in `In [3]`; 0 for a script
    node: ast.stmt

    @property
    def lines(self) -> range:
        decorators = getattr(self.node, "decorator_list", ())
        first = min(each.lineno for each in (self.node, *decorators))
        return range(first, (self.node.end_lineno or first) + 1)


class History:
    def __init__(self, namespace: dict[str, Any]) -> None:
        inputs = namespace.get(IPYTHON_INPUTS)
        if isinstance(inputs, list):
            self.cells = {number: text for number, text in enumerate(inputs) if number}
        else:
            self.cells = {0: "".join(linecache.getlines(str(namespace.get("__file__"))))}
        self.numbers = {text.rstrip(): number for number, text in self.cells.items()}

    def touching(self, name: str) -> list[Statement]:
        """The top-level statements that bind this name or set an attribute of it, in order."""
        cells = ((number, text) for number, text in self.cells.items() if name in text)
        return [
            Statement(number, node)
            for number, text in cells
            for node, names in _parsed(text)
            if name in names
        ]

    def locate(self, code: CodeType) -> Written | None:
        """Where a function was written, if that text is still to be had."""
        text = "".join(linecache.getlines(code.co_filename)).rstrip()
        if not (text and (whole := _compiled(text))):
            return None
        rivals = codes_in(whole, code.co_name, code.co_firstlineno)
        # A cell never changes, but a file may have been edited since it was run.
        is_file = not self.numbers.get(text) and os.path.isfile(code.co_filename)
        alike = [each for each in rivals if _without_flags(each) == _without_flags(code)]
        if not (alike or is_file) and len(rivals) == 1:
            alike = rivals  # IPython compiles a statement at a time, to slightly other bytecode
        if not alike:
            return None
        cell = self.numbers.setdefault(text, self.unused_number)
        return Written(cell, text, code.co_name, code.co_firstlineno, rivals.index(alike[0]))

    @property
    def unused_number(self) -> int:
        return max(*self.numbers.values(), *self.cells, 0) + 1


@lru_cache(maxsize=1024)
def _parsed(text: str) -> list[tuple[ast.stmt, set[str]]]:
    try:
        return [(node, _touched(node)) for node in ast.parse(text).body]
    except (SyntaxError, ValueError):  # so it never ran
        return []


def _without_flags(code: CodeType) -> CodeType:
    """A `from __future__` in an earlier cell sets one."""
    return code.replace(co_flags=code.co_flags & ~__future__.annotations.compiler_flag)


def _touched(statement: ast.stmt) -> set[str]:
    names = bound(statement)
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
        for node in ast.walk(statement):
            match node:
                case ast.Attribute(ast.Name(name), ctx=ast.Store() | ast.Del()):
                    names.add(name)
                case ast.Call(ast.Name("setattr" | "delattr"), [ast.Name(name), *_]):
                    names.add(name)
    # As singledispatch is used: `@name.register`, or a call of that.
    heads = getattr(statement, "decorator_list", [statement])
    for node in (inner for head in heads for inner in ast.walk(head)):
        match node:
            case ast.Attribute(ast.Name(name), "register"):
                names.add(name)
    return names


@lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType | None:
    try:
        code: CodeType = compile(
            text, "", "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True
        )
    except (SyntaxError, ValueError):
        return None
    return code
