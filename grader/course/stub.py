"""Derives a stub from its reference: signatures, docstrings, and what is marked as given."""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from importlib.util import decode_source

from grader.course.definitions import Scope, last_binding, methods_named, parse
from grader.course.marks import Marks, first_line, has_marks, indent_of
from grader.fault import located
from grader.model.exercise import Heading
from grader.model.program import GivenFile, Module, Source, module_name
from grader.syntax.dependencies import bound, globals_read, names_in, supporting

UNROUNDED = "unrounded"  # a function of the reference that gives the answer before rounding


def derive_stubs(
    reference: Sequence[Module],
    file: str,
    headings: Collection[Heading],
    libraries: Collection[str],
    files: Collection[GivenFile],
) -> dict[str, str]:
    """For a file, and for each module that it imports and that is there only to be given.

    `headings` are those of the whole course.
    """
    graded_files = {each.file for each in headings}
    sources = {file: reference[0].source}
    for module in reference[1:]:
        path = module.name.replace(".", "/") + ("/__init__.py" if module.is_package else ".py")
        if path not in graded_files and (module.is_package or has_marks(module.source.code)):
            sources[path] = module.source
    given = [each.path.removeprefix("exercises/") for each in files if each.path.endswith(".py")]
    paths = [*graded_files, *sources, *given, *(path.rpartition("/")[2] for path in given)]
    public = {module_name(path).partition(".")[0] for path in paths}
    return {
        path: _Stubber(source, [e for e in headings if e.file == path], libraries, public).text()
        for path, source in sources.items()
    }


class _Stubber:
    def __init__(
        self,
        source: Source,
        headings: Sequence[Heading],
        libraries: Collection[str],
        public: Collection[str],
    ) -> None:
        self.path, self.libraries, self.public = source.path, libraries, public
        self.tree = parse(source.code, source.path)
        self.lines = decode_source(source.code).split("\n")
        self.marks = Marks(self.lines, self.path)
        self.graded = dict.fromkeys(name for each in headings for name in each.functions)
        self.graded_whole = {
            name for each in headings for name in each.functions if name not in each.methods
        }
        self.graded_methods = {
            node
            for heading in headings
            for owner, names in heading.methods.items()
            for name in names
            for node in methods_named(self.tree, owner, name, self.path)
        }
        self.has_given = has_marks(source.code)
        self.mentioned = {"np", "annotations"}  # the names that the stub so far depends on

    def text(self) -> str:
        for name in self.graded:
            last_binding(self.tree, name, self.path)
        pieces = {node: piece for node in self.tree.body if (piece := self.top_level(node))}
        pieces |= {node: ast.unparse(node) for node in self.supporting(pieces)}
        text, previous = "", None
        for node in (node for node in self.tree.body if node in pieces):
            if isinstance(node, Scope) or isinstance(previous, Scope):
                text += "\n\n"
            elif previous and _is_import(previous) != _is_import(node):
                text += "\n"
            text, previous = f"{text}{pieces[node]}\n", node
        return text.lstrip()

    def supporting(self, pieces: Mapping[ast.stmt, str]) -> list[ast.stmt]:
        """The imports, constants and plain records that the pieces mention."""
        rest = [node for node in self.tree.body if node not in pieces]
        rest = [node for node in rest if not bound(node) & self.graded.keys()]
        needed = supporting(rest, self.mentioned, bound)
        # What a lone function's signature names, such as a default, is a part of its task.
        lone = [last_binding(self.tree, name, self.path) for name in self.graded]
        is_lone = len(lone) == 1 and isinstance(lone[0], ast.FunctionDef)
        for node in filter(_holds_code, () if is_lone and not self.has_given else needed):
            problem = f"the stub needs {min(bound(node))}, which may be solved code."
            fix = "Mark its first line with `# given`, or list it under 'function'."
            raise located(self.path, node.lineno, f"{problem} {fix}")
        return needed

    def top_level(self, node: ast.stmt) -> str | None:
        names = [name for name in self.graded if name in bound(node)]
        if self.marks.is_given(node):
            return self.given(node)
        is_outside_blocks = self.marks.blocks and not self.marks.is_in_block(node)
        if isinstance(node, Scope) and names:
            is_given = (
                is_outside_blocks and node.name not in self.graded_whole and self.is_last(node)
            )
            return self.given(node) if is_given else self.blanked(node, "")
        if names and not _is_import(node):
            firsts = [name for name in names if self.first_binding(name) is node]
            return "\n".join(f"{name} = ..." for name in firsts)
        if is_outside_blocks:
            is_unrounded = isinstance(node, Scope) and node.name == UNROUNDED
            return None if is_unrounded else self.given(node)
        return ast.unparse(node) if self.is_courtesy(node) else None

    def is_last(self, node: Scope) -> bool:
        return last_binding(self.tree, node.name, self.path) is node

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

    def given(self, node: ast.stmt) -> str:
        """Its own text, with each block and each graded method left to be filled in."""
        kept = self.marks.unsolved(node)
        methods = [each for each in self.graded_methods if each in getattr(node, "body", ())]
        for method in methods:
            if not self.marks.is_in_block(method):
                kept = {n: line for n, line in kept.items() if n not in self.marks.span(method)}
            kept[first_line(method)] = self.blanked(method, indent_of(self.line_of(method)))
        if not self.marks.blocks:  # where there are blocks, all else is kept anyway
            self.mentioned |= globals_read(_without(node, methods))
        return "\n".join(kept[number] for number in sorted(kept))

    def line_of(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1]

    def blanked(self, node: Scope, indent: str) -> str:
        if self.marks.holds_block(node):
            return self.given(node)
        lines, inner = self.header(node, indent)
        start = len(lines)
        body = node.body[1:] if ast.get_docstring(node, clean=False) is not None else node.body
        for child in body:
            if piece := self.member(child, node, inner):
                lines += ["", piece] if isinstance(child, Scope) and len(lines) > 1 else [piece]
            elif isinstance(node, ast.FunctionDef) and lines[-1] != f"{inner}pass":
                lines.append(f"{inner}pass")
        return "\n".join(lines if len(lines) > start else [*lines, f"{inner}pass"])

    def member(self, node: ast.stmt, scope: Scope, indent: str) -> str | None:
        if self.marks.is_given(node) and node.lineno > scope.lineno:
            return self.given(node)
        if isinstance(scope, ast.FunctionDef):
            return None
        if isinstance(node, Scope):
            is_helper = re.match("_[^_]", node.name) and node not in self.graded_methods
            return None if is_helper else self.blanked(node, indent)
        if isinstance(node, ast.AnnAssign) and _has_fields(scope):
            self.mentioned |= names_in(node.annotation, node.value)
            return indent + ast.unparse(node)
        return None

    def header(self, node: Scope, indent: str) -> tuple[list[str], str]:
        """The signature and the docstring, and the indentation of the body."""
        first = node.body[0]
        inner = self.line_of(first)[: first.col_offset]
        is_block = inner.isspace()
        inner = inner if is_block else f"{indent}    "
        # A function's decorator, such as a cache, may be half of the solution.
        decorators = node.decorator_list if indent or isinstance(node, ast.ClassDef) else []
        if isinstance(node, ast.FunctionDef):
            self.mentioned |= names_in(*decorators, node.args, node.returns)
        else:
            self.mentioned |= names_in(*decorators, *node.bases, *node.keywords)
        signature = "\n".join(self.lines[node.lineno - 1 : first.lineno - 1])
        docstring = []
        if is_block and ast.get_docstring(node, clean=False) is not None:
            docstring = self.lines[first.lineno - 1 : first.end_lineno]
            docstring[-1] = docstring[-1].encode()[: first.end_col_offset].decode()
        if "#" in signature or not docstring:  # a comment may give the solution away
            signature = indent + _signature(node)
        above = [f"{indent}@{ast.unparse(each)}" for each in decorators]
        return [*above, signature, *docstring], inner


def _signature(node: Scope) -> str:
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
        return f"class {node.name}({bases}):" if bases else f"class {node.name}:"
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return f"def {node.name}({ast.unparse(node.args)}){returns}:"


def _without(node: ast.stmt, methods: Collection[ast.stmt]) -> ast.stmt:
    if not isinstance(node, ast.ClassDef):
        return node
    rest = copy(node)
    rest.body = [each for each in node.body if each not in methods] or [ast.Pass()]
    return rest


def _has_fields(node: ast.ClassDef) -> bool:
    """Whether it looks like a dataclass or a NamedTuple."""
    bases = (ast.unparse(base).rpartition(".")[2] for base in node.bases)
    return bool(node.decorator_list) or "NamedTuple" in bases


def _holds_code(node: ast.stmt) -> bool:
    return any(isinstance(each, ast.FunctionDef | ast.Lambda) for each in ast.walk(node))


def _is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)
