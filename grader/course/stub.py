"""Derives a stub from its reference, and reads from a stub what the learner must define.

A stub keeps signatures, docstrings and what the instructor marks: a statement with `# given` on its
first line, or, in a file with BEGIN SOLUTION and END SOLUTION comments, all that is outside them.
"""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from importlib.util import decode_source

from grader.fault import Fault, located
from grader.model.exercise import Heading
from grader.model.program import Definition, GivenFile, Module, Parameter, Source, module_name
from grader.syntax.dependencies import bound, globals_read, names_in, supporting

UNROUNDED = "unrounded"  # a function of the reference that gives the answer before rounding
_GIVEN = re.compile(r"\s*#\s*given\s*$", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"(\s*)#+\s*(BEGIN|END) SOLUTION\b")
_PLACEHOLDER = re.compile(r"\bpass\b|\bNotImplementedError\b|\.\.\.")
_Scope = ast.FunctionDef | ast.ClassDef


def parse(code: bytes | str, path: str) -> ast.Module:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError) as error:
        line, message = getattr(error, "lineno", 1) or 1, getattr(error, "msg", error)
        raise located(path, line, f"not valid Python: {message}.") from None


def definitions(code: bytes | str, heading: Heading, path: str) -> tuple[Definition, ...]:
    tree = parse(code, path)
    lines = (code if isinstance(code, str) else decode_source(code)).split("\n")
    return tuple(
        _definition(name, _last_binding(tree, name, path), lines) for name in heading.functions
    )


def _last_binding(tree: ast.Module, name: str, path: str) -> ast.stmt:
    scopes: list[ast.stmt] = [
        node for node in tree.body if isinstance(node, _Scope) and node.name == name
    ]
    others = (node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom))
    if found := scopes or [node for node in others if name in bound(node)]:
        return found[-1]
    raise Fault(f"{path}: there is no `def {name}`. Define it, or set 'function' in the case file.")


def _definition(name: str, node: ast.stmt, lines: list[str]) -> Definition:
    text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    # A stub with nothing to fill in, as in "find the bug", is graded like any other code.
    blank = "".join(text.split()) if _PLACEHOLDER.search(text) else ""
    if not isinstance(node, ast.FunctionDef):
        return Definition(
            name, "class" if isinstance(node, ast.ClassDef) else "variable", (), blank
        )
    arguments = node.args
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    parameters = (
        Parameter(each.arg, each in arguments.kwonlyargs, ast.unparse(default) if default else None)
        for each, default in zip(
            positional + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True
        )
    )
    return Definition(name, "function", tuple(parameters), blank)


def derive_stubs(
    reference: Sequence[Module],
    file: str,
    graded: Mapping[str, list[str]],
    libraries: Collection[str],
    files: Collection[GivenFile],
) -> dict[str, str]:
    """For a file, and for each module that it imports and that is there only to be given.

    `graded` has the names that learners define, for each file of the course.
    """
    scaffolding = {}
    for module in reference[1:]:
        path = module.name.replace(".", "/") + ("/__init__.py" if module.is_package else ".py")
        is_marked = re.search(rb"(?im)#\s*given\s*$|# BEGIN SOLUTION", module.source.code)
        if path not in graded and (module.is_package or is_marked):
            scaffolding[path] = module.source
    given = [each.path.removeprefix("exercises/") for each in files if each.path.endswith(".py")]
    paths = [*graded, *scaffolding, *given, *(path.rpartition("/")[2] for path in given)]
    public = {module_name(path).partition(".")[0] for path in paths}
    return {
        path: _Stubber(source, graded.get(path, []), libraries, public).text()
        for path, source in {file: reference[0].source, **scaffolding}.items()
    }


class _Stubber:
    def __init__(
        self, source: Source, graded: list[str], libraries: Collection[str], public: Collection[str]
    ) -> None:
        self.path, self.graded = source.path, dict.fromkeys(graded)
        self.libraries, self.public = libraries, public
        self.tree = parse(source.code, source.path)
        self.lines = decode_source(source.code).split("\n")
        self.blocks = self.solution_blocks()
        self.read_by_given: set[str] = set()  # the names that the code which is kept depends on
        self.in_signatures = {"np", "annotations"}

    def solution_blocks(self) -> list[range]:
        """Their line numbers, marks included."""
        marks = [
            (n, m[2]) for n, line in enumerate(self.lines, 1) if (m := _BLOCK_MARK.match(line))
        ]
        for position, (number, word) in enumerate([*marks, (len(self.lines), "BEGIN")]):
            if word != ("END" if position % 2 else "BEGIN"):
                raise located(self.path, number, "BEGIN SOLUTION and END SOLUTION must alternate.")
        return [range(a, b + 1) for (a, _), (b, _) in zip(marks[::2], marks[1::2], strict=True)]

    def text(self) -> str:
        for name in self.graded:
            _last_binding(self.tree, name, self.path)
        pieces = {node: piece for node in self.tree.body if (piece := self.top_level(node))}
        pieces |= {node: ast.unparse(node) for node in self.supporting(pieces)}
        text, previous = "", None
        for node in (node for node in self.tree.body if node in pieces):
            if isinstance(node, _Scope) or isinstance(previous, _Scope):
                text += "\n\n"
            elif isinstance(previous, ast.Import | ast.ImportFrom) and not _is_import(node):
                text += "\n"
            text, previous = f"{text}{pieces[node]}\n", node
        return text.lstrip()

    def supporting(self, pieces: Mapping[ast.stmt, str]) -> list[ast.stmt]:
        """The imports and constants that the pieces mention."""
        rest = [node for node in self.tree.body if node not in pieces]
        rest = [node for node in rest if not bound(node) & self.graded.keys()]
        for node in supporting(rest, self.read_by_given, bound):
            if isinstance(node, _Scope):
                problem = f"the stub needs {node.name}, which may be solved code."
                fix = "Mark its first line with `# given`, or list it under 'function'."
                raise located(self.path, node.lineno, f"{problem} {fix}")
        return supporting(rest, self.read_by_given | self.in_signatures, bound)

    def top_level(self, node: ast.stmt) -> str | None:
        names = [name for name in self.graded if name in bound(node)]
        if self.is_marked(node):
            return self.given(node)
        if isinstance(node, _Scope) and names:
            return self.blanked(node, "")
        if names and not _is_import(node):
            firsts = [name for name in names if self.first_binding(name) is node]
            return "\n".join(f"{name} = ..." for name in firsts)
        if self.blocks and not self.is_solution(node):
            is_unrounded = isinstance(node, _Scope) and node.name == UNROUNDED
            return None if is_unrounded else self.given(node)
        return ast.unparse(node) if self.is_courtesy(node) else None

    def first_binding(self, name: str) -> ast.stmt:
        return next(node for node in self.tree.body if name in bound(node))

    def is_courtesy(self, node: ast.stmt) -> bool:
        """Whether it is an import that any solution would want, and that gives nothing away."""
        match node:
            case ast.Import([ast.alias(name, nickname)]):
                top = name.partition(".")[0]
                return top in self.public or (
                    top in self.libraries and bool(nickname or top == name)
                )
            case ast.ImportFrom(module, _, level):
                return bool(level) or str(module).partition(".")[0] in self.public
            case ast.Assign([ast.Name("__all__")]):
                return True
        return False

    def is_marked(self, node: ast.stmt) -> bool:
        header_end = node.body[0].lineno - 1 if isinstance(node, _Scope) else node.lineno
        header = self.lines[_first_line(node) - 1 : max(header_end, node.lineno)]
        return any(_GIVEN.search(line) and not line.lstrip().startswith("#") for line in header)

    def is_solution(self, node: ast.stmt) -> bool:
        return any(node.lineno in block for block in self.blocks)

    def holds_solution(self, node: ast.stmt) -> bool:
        return any(node.lineno < block.start <= self.last_line(node) for block in self.blocks)

    def last_line(self, node: ast.stmt) -> int:
        last = node.end_lineno or node.lineno
        return next((block.stop - 1 for block in self.blocks if last in block), last)

    def given(self, node: ast.stmt) -> str:
        """Its own text, with any solution inside it left to be filled in."""
        if not self.blocks:  # where there are blocks, all else is kept anyway
            self.read_by_given |= globals_read(node)
        kept = []
        for number in range(_first_line(node), self.last_line(node) + 1):
            line = self.lines[number - 1]
            if not any(number in block for block in self.blocks):
                kept.append(_GIVEN.sub("", line))
            elif any(number == block.start for block in self.blocks):
                kept.append(f"{line[: len(line) - len(line.lstrip())]}...  # your code here")
        return "\n".join(kept)

    def blanked(self, node: _Scope, indent: str) -> str:
        if self.holds_solution(node) and not self.is_solution(node):
            return self.given(node)
        lines, inner = self.header(node, indent)
        start = len(lines)
        body = node.body[1:] if ast.get_docstring(node, clean=False) is not None else node.body
        for child in body:
            if piece := self.member(child, node, inner):
                lines += ["", piece] if isinstance(child, _Scope) and len(lines) > 1 else [piece]
            elif isinstance(node, ast.FunctionDef) and lines[-1] != f"{inner}pass":
                lines.append(f"{inner}pass")
        return "\n".join(lines if len(lines) > start else [*lines, f"{inner}pass"])

    def member(self, node: ast.stmt, scope: _Scope, indent: str) -> str | None:
        if self.is_marked(node) and node.lineno > scope.lineno:
            return self.given(node)
        if isinstance(scope, ast.FunctionDef):
            return None
        if isinstance(node, _Scope) and not re.match("_[^_]", node.name):  # that would be a helper
            return self.blanked(node, indent)
        if isinstance(node, ast.AnnAssign) and scope.decorator_list:  # a dataclass's field
            self.in_signatures |= names_in(node)
            return indent + ast.unparse(node)
        return None

    def header(self, node: _Scope, indent: str) -> tuple[list[str], str]:
        """The signature and the docstring, and the indentation of the body."""
        first = node.body[0]
        inner = self.lines[first.lineno - 1][: first.col_offset]
        is_block = inner.isspace()
        inner = inner if is_block else f"{indent}    "
        # A function's decorator, such as a cache, may be half of the solution.
        decorators = node.decorator_list if indent or isinstance(node, ast.ClassDef) else []
        self.read_by_given |= names_in(*decorators, *getattr(node, "bases", ()))
        if isinstance(node, ast.FunctionDef):
            self.in_signatures |= names_in(node.args, node.returns)
        signature = "\n".join(self.lines[node.lineno - 1 : first.lineno - 1])
        docstring = []
        if is_block and ast.get_docstring(node, clean=False) is not None:
            docstring = self.lines[first.lineno - 1 : first.end_lineno]
            docstring[-1] = docstring[-1].encode()[: first.end_col_offset].decode()
        if "#" in signature or not docstring:  # a comment may give the solution away
            signature = indent + _signature(node)
        return [
            *(f"{indent}@{ast.unparse(each)}" for each in decorators),
            signature,
            *docstring,
        ], inner


def _signature(node: _Scope) -> str:
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
        return f"class {node.name}({bases}):" if bases else f"class {node.name}:"
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return f"def {node.name}({ast.unparse(node.args)}){returns}:"


def _first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])


def _is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)
