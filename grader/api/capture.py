"""Turns live definitions, with all that they use now, into the cells of a notebook.

A name is bound by the learner's own statement, on its own line, where running that again gives the
live value. So errors cite their lines, and the line search can edit them. Other values are copied.
"""

import ast
import sys
from collections.abc import Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from grader.api.copying import Copier, import_path, module_of
from grader.api.history import History, Statement
from grader.api.replaying import evaluated_at_once, imports_of, replay_of
from grader.fault import Fault
from grader.run.worker.restoring import RESTORE
from grader.syntax.dependencies import bound, globals_read, names_in

MAX_COPIED_MB = 32
_INSTEAD = 'Save your work, and grade the file: grade("FILE")'


class Captured(NamedTuple):
    cells: list[tuple[int, str]]
    synthetic: list[int]  # the numbers of the cells that the learner did not write
    defined: list[str]  # the names that the session defines itself, and does not import
    sourceless: list[FunctionType]  # the functions that go as bytecode


def capture(names: Iterable[str], namespace: dict[str, Any], given: Mapping[str, Any]) -> Captured:
    """`given` are values that take the place of the namespace's."""
    return _Capture(namespace, given).of(list(names))


def is_imported(value: object, namespace: dict[str, Any]) -> bool:
    path = import_path(value)
    return isinstance(value, ModuleType) or bool(path and path[0] != module_of(namespace))


class _Capture:
    def __init__(self, namespace: dict[str, Any], given: Mapping[str, Any]) -> None:
        self.namespace, self.values = namespace, {**namespace, **given}
        self.history = History(namespace)
        self.replays: dict[str, Statement | None] = {}
        self.early: set[str] = set()  # copies that a definition needs in order to run
        self.attributes: set[str] = set()  # all that the code uses: any may name a submodule

    def of(self, wanted: list[str]) -> Captured:
        """Imports and the early copies come first, then the learner's statements, then the rest."""
        names = self.reached_from(wanted)
        statements = [each for name in names for each in self.statements_for(name)]
        rest = [name for name in names if not self.replay(name)]
        imports = {name: lines for name in rest if (lines := self.imports_for(name))}
        copied = [name for name in rest if name not in imports]
        before, _ = self.copies([name for name in copied if name in self.early])
        after, sourceless = self.copies([name for name in copied if name not in self.early])
        opening = [line for lines in imports.values() for line in lines]
        first = self.history.unused_number
        cells = [
            (first, "\n".join([*opening, before])),
            *self.cells(statements),
            (first + 1, after),
        ]
        own = (name for name in wanted if name in self.values)
        return Captured(
            cells=[(number, text) for number, text in cells if text.strip()],
            synthetic=[first, first + 1],
            defined=[name for name in own if not is_imported(self.values[name], self.namespace)],
            sourceless=sourceless,
        )

    def reached_from(self, wanted: list[str]) -> list[str]:
        """These names, and all the globals that their values use, however indirectly."""
        names = [name for name in dict.fromkeys(wanted) if name in self.values]
        for name in names:
            reads: set[str] = set()
            if statement := self.replay(name):
                reads = globals_read(statement.node)
                nodes = ast.walk(statement.node)
                self.attributes |= {n.attr for n in nodes if isinstance(n, ast.Attribute)}
            elif not self.imports_for(name):
                reads = self.probe(name).reads
            # The worker's module has a __name__ and a __builtins__ of its own.
            new = reads & self.values.keys() - {*names, "__name__", "__builtins__", "__file__"}
            names += sorted(new)
        return names

    def replay(self, name: str) -> Statement | None:
        if name not in self.replays:
            self.replays[name] = None  # as for `class Net(Net)`, which needs what it replaced
            statement = replay_of(name, self.values[name], self.history)
            self.replays[name] = statement if statement and self.can_run(statement) else None
        return self.replays[name]

    def can_run(self, statement: Statement) -> bool:
        """Whether its defaults, decorators and bases would be what they were."""
        node = statement.node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            return True
        parts = evaluated_at_once(node)
        calls = (n.func for part in parts for n in ast.walk(part) if isinstance(n, ast.Call))
        called = names_in(*calls)
        members = set().union(*map(bound, node.body)) if isinstance(node, ast.ClassDef) else set()
        needed = (names_in(*parts) & globals_read(node)) - members
        return all(self.is_ready(name, statement, name in called) for name in needed)

    def is_ready(self, name: str, user: Statement, is_called: bool) -> bool:
        """Whether the name can have, when `user` runs again, the value that it had then."""
        position = user.cell, user.node.lineno
        if any((each.cell, each.node.lineno) >= position for each in self.history.touching(name)):
            return False
        if name not in self.values:
            return hasattr(sys.modules["builtins"], name)
        if statement := self.replay(name):  # a call could need a copy that comes later
            return not (is_called and isinstance(statement.node, ast.FunctionDef | ast.ClassDef))
        if not self.imports_for(name) and self.probe(name).has_own_code:
            return False
        self.early.add(name)
        return True

    def statements_for(self, name: str) -> list[Statement]:
        if not (statement := self.replay(name)):
            return []
        if not (isinstance(statement.node, ast.Import) and not statement.node.names[0].asname):
            return [statement]
        # `import scipy.linalg` and `import scipy.special` both go into `scipy`.
        parts = {
            ast.unparse(part): Statement(each.cell, part)
            for each in self.history.touching(name)
            for part in imports_of(name, each.node)
            if isinstance(part, ast.Import) and not part.names[0].asname
        }
        return list(parts.values())

    def imports_for(self, name: str) -> list[str]:
        """For a value that came by an import of which there is no record."""
        value = self.values[name]
        if not is_imported(value, self.namespace):
            return []
        if path := import_path(value):
            return [] if "." in path[1] else [f"from {path[0]} import {path[1]} as {name}"]
        parts = (f"{name}.{each}" for each in sorted(self.attributes) if name == value.__name__)
        submodules = [f"import {part}" for part in parts if part in sys.modules]
        return [f"import {value.__name__} as {name}", *submodules]

    def name_of(self, value: Any) -> str | None:
        name = getattr(value, "__name__", None)
        if not isinstance(name, str) or self.values.get(name) is not value:
            return None
        return name if not is_imported(value, self.namespace) and self.replay(name) else None

    def probe(self, name: str) -> Copier:
        """Copies a value on trial, to learn what it uses, or that it cannot be copied."""
        copier = Copier(self.namespace, self.history, self.name_of)
        try:
            copier.dump(self.values[name])
        except Exception as error:  # a value's own way of pickling may raise anything
            problem = f"Your code uses {name}, which cannot be copied out of this session"
            raise Fault(f"{problem} ({error}). {_INSTEAD}") from None
        if copier.stream.tell() > MAX_COPIED_MB << 20:
            raise Fault(f"Your code uses {name}, which is over {MAX_COPIED_MB} MB. {_INSTEAD}")
        self.attributes |= copier.attributes
        return copier

    def copies(self, names: list[str]) -> tuple[str, list[FunctionType]]:
        """One statement for them all, so that what they share stays shared."""
        if not names:
            return "", []
        copier = Copier(self.namespace, self.history, self.name_of)
        payload = copier.text_of([self.values[name] for name in names])
        # Never called. It shows the names that the pickle uses to whatever reads this source.
        uses = f"lambda: [{', '.join(sorted(copier.reads & self.values.keys()))}]"
        return f"[{', '.join(names)}] = {RESTORE}(\n{payload!r},\n{uses})", copier.sourceless

    def cells(self, statements: list[Statement]) -> list[tuple[int, str]]:
        """Each cell with only these statements, on the lines that they had."""
        kept: dict[int, dict[int, str]] = {}
        for statement in statements:
            lines, node = kept.setdefault(statement.cell, {}), statement.node
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                written = self.history.cells[statement.cell].split("\n")
                lines |= {number: written[number - 1] for number in statement.lines}
            else:
                earlier = [lines[node.lineno]] if node.lineno in lines else []
                lines[node.lineno] = "; ".join([*earlier, ast.unparse(node)])
        return [
            (cell, "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1)))
            for cell, lines in sorted(kept.items())
        ]
