"""Runs a module's top level as a notebook's: a statement at a time, skipping those that fail."""

import __future__

import ast
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import CodeType
from typing import Any, NamedTuple

from grader.model.program import Definition
from grader.run import scratch
from grader.run.protocol import Extent
from grader.run.worker import cells, explain, leftovers, rebinding
from grader.run.worker.explain import Skipped, Unloadable
from grader.run.worker.placeholders import does_nothing, is_placeholder
from grader.run.worker.rebinding import Placed
from grader.run.worker.source import Cell
from grader.syntax.dependencies import bound, names_in, needed_for
from grader.syntax.grading_cells import grading_statements

_IMPORTS = ast.Import, ast.ImportFrom
_ASSIGNMENTS = ast.Assign, ast.AnnAssign
# So that a type hint never fails, on any version of Python.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_CHOICE = ast.Name("__choice__", ast.Store())
_ABSENT = object()
_Parsed = list[tuple[Cell, list[ast.stmt] | Unloadable]]
_compiled: dict[ast.stmt, CodeType] = {}  # a worker may load one file for several exercises


class Hooks(NamedTuple):
    """Where the rest of the worker takes part."""

    instrument: Callable[[ast.stmt], ast.stmt]
    after_statement: Callable[[dict[str, Any]], None]
    is_own: Callable[[object], bool]
    take_refusal: Callable[[], int | None]  # the line of the first import refused since last asked
    on_success: Callable[[Cell, ast.stmt], None] = lambda cell, statement: None


class TopLevel:
    def __init__(
        self,
        namespace: dict[str, Any],
        definitions: Iterable[Definition],
        hooks: Hooks,
        borrowed: Iterable[str] = (),
    ) -> None:
        """`borrowed` are the names of other exercises that this one needs."""
        self.namespace, self.hooks = namespace, hooks
        self.definitions = {each.name: each for each in definitions}
        self.folder = os.getcwd()
        self.statements: list[ast.stmt] = []
        self.skipped: list[Skipped] = []
        self.versions: dict[str, list[Placed]] = {n: [] for n in (*self.definitions, *borrowed)}
        self.kept: list[str] = []  # notes on definitions that a later statement did not replace
        self.history: list[Placed] = []  # the statements that ran to their end
        self.never_run: list[Skipped] = []  # by design, so they are told of only when missed
        # For each definition whose latest attempt failed.
        self.failures: dict[str, Unloadable] = {}
        self.stopped_in: Cell | None = None  # the latest to have met `exit()` or the like

    @property
    def defined_by(self) -> dict[str, Placed]:
        return {name: self.versions[name][-1] for name in self.definitions if self.versions[name]}

    def run(self, all_cells: list[Cell], extent: Extent, wanted: Iterable[str]) -> None:
        """`wanted` are the names that a lesser extent must still give their values."""
        parsed = [(cell, _parse(cell)) for cell in all_cells if not cells.is_dormant(cell)]
        if any("grader" in cell.text for cell in all_cells):
            parsed = _without_grading(parsed)
        self.statements = [node for _, body in parsed if isinstance(body, list) for node in body]
        needless: set[ast.stmt] = set()
        if extent != "all":
            needed = needed_for(
                self.statements, wanted, with_calls=extent == "needed", with_side_effects=True
            )
            needless = {n for n in self.statements if not isinstance(n, _IMPORTS)} - set(needed)
        for cell, body in parsed:
            self.run_cell(cell, body, needless)
        # With nothing else to go on, a definition under %%writefile or %%timeit is the answer.
        for cell in reversed(all_cells):
            missing = self.definitions.keys() - self.namespace.keys() - self.failures.keys()
            if missing and cells.is_dormant(cell) and missing & _seems_to_define(cell):
                self.run_whole(cell)
        self.never_run = [each for cell in all_cells for each in _under_a_magic(cell)]
        for cell, body in parsed:
            if isinstance(body, list):
                self.never_run += _passed_over(cell, body, needless)

    def run_whole(self, cell: Cell) -> None:
        self.run_cell(cell, _parse(cell), set())

    def run_cell(
        self, cell: Cell, body: list[ast.stmt] | Unloadable, needless: set[ast.stmt]
    ) -> None:
        if isinstance(body, list):
            self.run_block(cell, (node for node in body if node not in needless))
            return
        names = _seems_to_define(cell)
        is_whole_file = not cell.number
        for name in self.definitions:
            if is_whole_file or name in names:
                self.failures[name] = body
        self.skipped.append(Skipped(body.frame or cell.frame(1), body.cause, names))

    def run_block(self, cell: Cell, statements: Iterable[ast.stmt]) -> None:
        for statement in statements:
            if self.skipped and hasattr(statement, "body"):
                leftovers.drop_calls_to(self.missing_modules(), statement)
            match statement:
                case ast.Import([_, _, *_] as aliases):
                    # One by one, so that a plotting library does not take NumPy down with it.
                    parts = (ast.copy_location(ast.Import([each]), statement) for each in aliases)
                    self.run_block(cell, parts)
                case ast.Try(body):
                    self.hooks.take_refusal()
                    self.run_statement(cell, statement)
                    self.finish_block(cell, body)
                case ast.If(test, body, orelse) if any(isinstance(n, _IMPORTS) for n in body):
                    choice = ast.copy_location(ast.Assign([_CHOICE], _truth_of(test)), statement)
                    self.run_statement(cell, ast.fix_missing_locations(choice))
                    if _CHOICE.id in self.namespace:
                        self.run_block(cell, body if self.namespace.pop(_CHOICE.id) else orelse)
                case ast.FunctionDef(name) | ast.ClassDef(name) if self.is_dead(cell, name):
                    self.kept.append(
                        f"{cell.frame(statement.lineno).heading} is below a deliberate stop, so "
                        f"the earlier {name} was kept."
                    )
                case _:
                    self.run_statement(cell, statement)

    def is_dead(self, cell: Cell, name: str) -> bool:
        """Whether to define it here would revive old code, which Python would never reach."""
        is_blank = name in self.versions and not self.holds_work(name)
        return cell is self.stopped_in and name in self.namespace and not is_blank

    def missing_modules(self) -> set[str]:
        """The names that stand for a refused import, or for something made with one."""
        lost = {name for each in self.skipped if each.lacks_module for name in each.names}
        return lost.difference(self.namespace, self.namespace["__builtins__"])

    def finish_block(self, cell: Cell, body: list[ast.stmt]) -> None:
        """Where a refused import cut a `try` short, define the rest, as the learner's machine did.

        The block's fallback has run already, and keeps whatever no import replaces.
        """
        refused = self.hooks.take_refusal()
        if refused is None or not body[0].lineno <= refused <= (body[-1].end_lineno or 0):
            return
        for statement in body:
            is_new = not bound(statement) <= self.namespace.keys()
            if statement.lineno >= refused and (isinstance(statement, _IMPORTS) or is_new):
                self.run_block(cell, [statement])

    def run_statement(self, cell: Cell, statement: ast.stmt) -> None:
        before = {name: self.namespace.get(name, _ABSENT) for name in self.versions}
        is_sound = True
        try:
            exec(self.compile(cell, statement), self.namespace)
        except BaseException as error:
            if explain.is_out_of_memory(error):
                raise MemoryError from None
            self.skip(cell, statement, error)
            is_sound = False
        else:
            self.history.append(Placed(cell, statement))
        for name, old in before.items():
            if (new := self.namespace.get(name, _ABSENT)) is old:
                continue
            if self.is_redefinition(name, old, new, statement):
                self.versions[name].append(Placed(cell, statement))
                self.failures.pop(name, None)
            else:
                self.keep(name, old, Placed(cell, statement))
                is_sound = False
        if is_sound:
            self.hooks.on_success(cell, statement)
        self.stay_near_the_files(cell, statement)
        self.hooks.after_statement(self.namespace)

    def compile(self, cell: Cell, statement: ast.stmt) -> CodeType:
        if statement not in _compiled:
            module = ast.Module([self.hooks.instrument(statement)], [])
            _compiled[statement] = compile(module, cell.filename, "exec", LAZY_ANNOTATIONS, True)
        return _compiled[statement]

    def is_redefinition(self, name: str, old: object, new: object, statement: ast.stmt) -> bool:
        """`pca = pca(data, 2)` is none, nor is a library's own version, fetched to compare."""
        definition = self.definitions.get(name)
        if old is _ABSENT or not callable(old) or (definition and definition.kind == "variable"):
            return True
        if isinstance(statement, _IMPORTS):
            return self.hooks.is_own(new)
        if not callable(new) or not isinstance(statement, _ASSIGNMENTS):
            return callable(new)
        if not self.holds_work(name):
            return True
        if isinstance(old, type):
            return isinstance(new, type) and self.hooks.is_own(new)
        match statement.value:
            case ast.Call(ast.Name(called)) if called == name:
                return False
        # As `f = cache(f)` and `f = partial(helper, 2)` are.
        names = names_in(statement.value)
        parts = (old if each == name else self.namespace.get(each) for each in names)
        has_lambda = any(isinstance(node, ast.Lambda) for node in ast.walk(statement))
        return has_lambda or any(map(self.hooks.is_own, (new, *parts)))

    def holds_work(self, name: str) -> bool:
        """Whether its latest version is a `def` or a `class` that is more than the stub."""
        if not self.versions[name]:
            return False
        cell, statement = self.versions[name][-1]
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            return False
        if name in self.definitions:
            return not is_placeholder(self.definitions[name], cell, statement)
        return not does_nothing(statement)

    def keep(self, name: str, old: object, rival: Placed) -> None:
        if callable(self.namespace.get(name)) and name in self.definitions:
            heading = rival.cell.frame(rival.statement.lineno).heading
            self.kept.append(f"{heading} reuses the name {name}. Your own {name} was graded.")
        self.namespace[name] = old

    def stay_near_the_files(self, cell: Cell, statement: ast.stmt) -> None:
        """At home, `os.chdir("..")` and `%cd` lead to the course's root. Here we start in it."""
        with suppress(OSError):
            if (current := os.getcwd()) == self.folder:
                return
            is_near = current.startswith((self.folder, scratch.given_beside(self.folder)))
            if not is_near or cell.frame(statement.lineno).text.lstrip().startswith("%cd"):
                os.chdir(self.folder)

    def skip(self, cell: Cell, statement: ast.stmt, error: BaseException) -> None:
        is_ours = isinstance(error, SyntaxError) and error.filename == cell.filename
        frame = cell.frame(getattr(error, "lineno", None) if is_ours else statement.lineno)
        reason = explain.describe_error(error, self.skipped)
        names = bound(statement)
        lacks_module = explain.is_for_want_of_a_module(error, self.skipped)
        self.skipped.append(Skipped(frame, reason, names, statement, lacks_module))
        if leftovers.is_a_deliberate_stop(statement, error):
            self.stopped_in = cell
        for name in names & self.definitions.keys():
            is_variable = self.definitions[name].kind == "variable"
            if is_variable or isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.failures[name] = Unloadable(reason, frame)

    def notes(self) -> list[str]:
        """One for each skipped statement. Those that a definition depends on come first."""
        needed = set(needed_for(self.statements, self.definitions)) if self.skipped else set()
        users = " or ".join(self.definitions)
        errors = {problem.cause for problem in self.failures.values()}  # told once is enough
        noted = [each for each in self.skipped if each.reason not in errors]
        notes = []
        for skipped in sorted(noted, key=lambda each: each.statement not in needed):
            note = f"Skipped {skipped.place}: {skipped.reason.rstrip('.')}."
            if skipped.statement in needed:
                note += f" {users} may need it."
            notes.append(note)
        return notes + self.kept + rebinding.notes(self.history, self.defined_by, self.namespace)


def _without_grading(parsed: _Parsed) -> _Parsed:
    grading = grading_statements(n for _, body in parsed if isinstance(body, list) for n in body)
    return [
        (cell, [node for node in body if node not in grading] if isinstance(body, list) else body)
        for cell, body in parsed
    ]


def _under_a_magic(cell: Cell) -> Iterator[Skipped]:
    if cells.is_dormant(cell):
        reason = f"a %%{cells.magic_of(cell)[0]} cell defines nothing for the others"
        yield Skipped(cell.frame(1), reason, _seems_to_define(cell))


def _passed_over(cell: Cell, body: list[ast.stmt], needless: set[ast.stmt]) -> Iterator[Skipped]:
    for statement in body:
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                reason = "what is under `if __name__ == '__main__':` is not run when grading"
                names = bound(statement)
            case ast.Pass() if target := cells.assigned_by_magic(cell, statement.lineno):
                reason, names = "magics and shell lines are not run when grading", {target}
            case _ if statement in needless:
                reason, names = "the top-level code went over a limit", bound(statement)
            case _:
                continue
        yield Skipped(cell.frame(statement.lineno), reason, names, statement)


def _truth_of(test: ast.expr) -> ast.expr:
    return ast.IfExp(test, ast.Constant(True), ast.Constant(False))


def _parse(cell: Cell) -> list[ast.stmt] | Unloadable:
    try:
        return cells.parse(cell)
    except cells.UNPARSABLE as error:
        return explain.syntax_problem(error, cell)


def _seems_to_define(cell: Cell) -> set[str]:
    found = re.findall(r"^(?:[ \t]*(?:def|class) +(\w+)|(\w+) *=)", cell.text, re.MULTILINE)
    imports = re.findall(r"^(?:from +[\w.]+ +)?import +([\w., ]+)", cell.text, re.MULTILINE)
    aliases = [alias.split() for line in imports for alias in line.split(",")]
    imported = {words[-1].partition(".")[0] for words in aliases if words}
    return imported | {function or variable for function, variable in found}
