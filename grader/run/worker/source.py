"""The learner's code as text and trees, and where in it something happened."""

import ast
from importlib.util import decode_source
from types import CodeType, FrameType
from typing import Any

from grader.course.dependencies import bound

MAX_FRAMES = 6
_UNFINISHED = {"NotImplemented", "NotImplementedError"}


class Source:
    def __init__(self, job: dict[str, Any]) -> None:
        self.filename: str = job["filename"]
        self.code: bytes = job["code"]
        self.cells = {f"<cell {number}>": text for number, text in job["cells"] or ()}
        self.is_notebook = job["cells"] is not None
        self.trees: dict[str, ast.Module] = {}

    def owns(self, filename: str) -> bool:
        return filename in self.cells or filename == self.filename

    def frame(self, filename: str, line: int | None, function: str = "<module>") -> list[Any]:
        """A place in the learner's code, as the wire carries it."""
        try:
            text = self.cells[filename] if self.is_notebook else decode_source(self.code)
        except (SyntaxError, ValueError, LookupError):
            text = ""
        line = line or 1
        cell = int(filename[6:-1]) if self.is_notebook else 0
        return [cell, line, function, "".join(text.split("\n")[line - 1 : line]).strip()[:200]]

    def traceback(self, error: BaseException) -> list[list[Any]]:
        places: dict[tuple[str, int, str], None] = {}  # recursion shows once
        step = error.__traceback__
        while step:
            code = step.tb_frame.f_code
            if self.owns(code.co_filename):
                place = code.co_filename, step.tb_lineno, code.co_name
                places[place] = places.pop(place, None)
            step = step.tb_next
        return [self.frame(*place) for place in list(places)[-MAX_FRAMES:]]

    def innermost(self, frame: FrameType | None) -> FrameType | None:
        while frame and not self.owns(frame.f_code.co_filename):
            frame = frame.f_back
        return frame

    def parsed(self) -> dict[str, ast.Module]:
        """Trees cost more than the rest of loading, so a file is parsed only if a doubt remains."""
        if not self.trees:
            self.trees[self.filename] = ast.parse(self.code)
        return self.trees

    def is_placeholder(self, function: object) -> bool:
        code = getattr(function, "__code__", None)
        if not code or not self.owns(code.co_filename) or not set(code.co_names) <= _UNFINISHED:
            return False
        return any(
            isinstance(node, ast.FunctionDef)
            and node.lineno == code.co_firstlineno
            and all(map(_does_nothing, node.body))
            for node in self.parsed()[code.co_filename].body
        )

    def is_unused_import(self, module: str, frame: FrameType) -> bool:
        """Whether deleting this frame's line is all it takes to do without a module."""
        filename, line = frame.f_code.co_filename, frame.f_lineno
        functions = (code for code in frame.f_code.co_consts if isinstance(code, CodeType))
        if any(self.frame(filename, line)[3].rpartition(" ")[2] in f.co_names for f in functions):
            return False
        for node in self.parsed()[filename].body:
            if node.lineno == line and isinstance(node, ast.Import | ast.ImportFrom):
                names = bound(node)
                others = (
                    n for tree in self.trees.values() for n in ast.walk(tree) if n is not node
                )
                return "*" not in names and not any(_needs(n, names, module) for n in others)
        return False


def _needs(node: ast.AST, names: set[str], module: str) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name.partition(".")[0] == module for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return (node.module or "").partition(".")[0] == module
    return isinstance(node, ast.Name) and node.id in names


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None):
            return True
        case ast.Return(ast.Constant(value)):
            return value is None or value is ...
        case ast.Return(ast.Name(name)) | ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name in _UNFINISHED
    return False
