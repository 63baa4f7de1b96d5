"""Imports a program. Its modules, and the given ones, come from the request and not from disk."""

import ast
import os
import re
import sys
from contextlib import suppress
from functools import partial
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NamedTuple

from grader.model.outcome import Import
from grader.model.program import NAMESAKE_SUFFIX, GivenFile, Module, Patch, Source, module_at
from grader.run.protocol import MAX_NOTES, Event, Load
from grader.run.worker import cells, definitions
from grader.run.worker.explain import Skipped, Unloadable
from grader.run.worker.forbidden import Forbidden
from grader.run.worker.imports import ImportGuard, is_standard
from grader.run.worker.patches import lend_methods, run_patch
from grader.run.worker.placeholders import is_placeholder
from grader.run.worker.restoring import RESTORE, Restorer
from grader.run.worker.source import Cell, OwnCode, cells_of, path_of
from grader.run.worker.top_level import Hooks, TopLevel
from grader.syntax.dependencies import bound, imported_modules, names_in

_SPARE_NAME = "submission"  # for a main module whose own name is a library's


class Executed(NamedTuple):
    """A top-level statement of the program's own that ran to its end."""

    cell: Cell
    statement: ast.stmt
    namespace: dict[str, Any]


class LoadedProgram:
    main: TopLevel

    def __init__(self, request: Load, guard: ImportGuard, forbidden: Forbidden) -> None:
        self.program, self.extent = request.program, request.extent
        self.guard, self.forbidden, self.policy = guard, forbidden, guard.policy
        self.builtins = guard.new_builtins()
        self.builtins |= forbidden.hooks()
        self.builtins[RESTORE] = Restorer(guard, forbidden)
        self.code = OwnCode()
        self.skipped: list[Skipped] = []
        self.executed: list[Executed] = []
        self.problem: Unloadable | None = None  # kept, since an importer would skip it if raised
        self.patched: dict[str, object] = {}
        self.imported: dict[str, ModuleType] = {}
        self.unreported = {*self.policy.imports, *self.policy.costly}

        first, *others = self.program.modules
        self.main_module = first if self.is_free(first.name) else first._replace(name=_SPARE_NAME)
        self.given = {module.name: module for module in _given_modules(self.policy.files)}
        listed = [*others, *self.given.values(), self.main_module]  # the later wins
        self.modules = {module.name: module for module in listed if self.is_free(module.name)}
        self.written: dict[str, Cell] = {}  # by %%writefile
        for cell in cells_of(self.main_module, is_main=True) if first.source.cells else ():
            if (name := cells.written_module(cell)) and self.is_free(name):
                self.written[name] = cell
        self.packages = {name.partition(".")[0] for name in (*self.modules, *self.written)}

    def is_free(self, name: str) -> bool:
        top = name.partition(".")[0]
        is_library = top in self.guard.libraries or top in self.policy.imports
        return not (is_standard(top) or is_library or top == "grader")

    def activate(self) -> None:
        self.guard.own_packages, self.guard.find_own = self.packages, self.find_spec
        self.guard.locate, self.guard.unreported = self.locate_import, self.unreported
        self.forbidden.code = self.code
        sys.modules.update(self.imported)

    def deactivate(self) -> None:
        """Make way for another program, whose modules may have the same names."""
        for name in self.imported:
            sys.modules.pop(name, None)

    def load(self) -> bool:
        """Return whether work on it has begun. Raises Unloadable."""
        sys.argv = [path_of(self.main_module)]
        self.guard.import_module(self.main_module.name)
        if self.problem:
            raise self.problem
        main, wanted = self.main, self.program.definitions
        placeholders = [
            each
            for each in wanted
            if each.name in main.defined_by
            and is_placeholder(each, *main.defined_by[each.name])
            and not definitions.is_amended(each, main.namespace.get(each.name), self.code)
        ]
        unstarted = wanted and len(placeholders) == len(wanted)
        for each in wanted:
            is_absent = unstarted or each.name not in main.namespace
            if is_absent and (lost := definitions.mislaid(each, main, self.program.source)):
                raise lost
        if unstarted:
            return False
        for each in wanted:
            problem = definitions.missing(each, main.namespace, self.code, self.skipped)
            function = main.namespace.get(each.name)
            if problem := problem or definitions.parameter_problem(each, function, self.code):
                raise problem
        return True

    def names(self) -> dict[str, Any]:
        """What a script sees."""
        names = {}
        for name, module in self.program.borrowed.items():
            is_main = module == self.program.modules[0].name
            home = self.main.namespace if is_main else vars(self.guard.import_module(module))
            if name in home:
                names[name] = home[name]
        for each in self.program.definitions:
            value = self.main.namespace[self.program.aliases.get(each.name, each.name)]
            names[each.name] = self.forbidden.watch(value) if self.forbidden.names else value
        return names

    def find_spec(self, name: str) -> ModuleSpec | None:
        has_children = any(other.startswith(f"{name}.") for other in self.modules)
        if not (name in self.modules or name in self.written or has_children):
            return None
        is_package = has_children or (name in self.modules and self.modules[name].is_package)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual one will do."""

    def get_source(self, name: str) -> str:
        """For `inspect`."""
        return Cell("", self.modules[name].source.code).text

    def exec_module(self, module: ModuleType) -> None:
        name, namespace = module.__name__, vars(module)
        self.imported[name] = module
        namespace["__builtins__"] = self.builtins
        if name.endswith(NAMESAKE_SUFFIX):
            namespace["__getattr__"] = partial(self.from_standard_module, name)
        listed = self.modules.get(name)
        if listed is self.main_module:
            self.run_main(namespace)
        elif listed and name in self.given:
            namespace["__file__"] = listed.source.path
            self.run_given(namespace, listed.source)
        elif name in self.written:
            self.top_level(namespace).run_whole(self.written[name])
        elif listed:
            namespace["__file__"] = path_of(listed)
            self.run_own(self.top_level(namespace), cells_of(listed, is_main=False))

    def from_standard_module(self, namesake: str, attribute: str) -> Any:
        """What a namesake lacks. It may well import the module that it is named like."""
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return getattr(self.guard.import_module(namesake.removesuffix(NAMESAKE_SUFFIX)), attribute)

    def top_level(self, namespace: dict[str, Any], is_main: bool = False) -> TopLevel:
        def record(cell: Cell, statement: ast.stmt) -> None:
            self.executed.append(Executed(cell, statement, namespace))

        hooks = Hooks(
            instrument=self.forbidden.instrument,
            after_statement=self.patch,
            is_own=self.is_own,
            take_refusal=self.guard.take_refusal,
            on_success=record,
        )
        wanted = self.program.definitions if is_main else ()
        return TopLevel(namespace, wanted, hooks, self.program.borrowed)

    def run_main(self, namespace: dict[str, Any]) -> None:
        source = self.main_module.source
        path = namespace["__file__"] = path_of(self.main_module)
        if b"__file__" in source.code:  # a copy on disk is too dear to make for every program
            with suppress(OSError), open(path, "xb") as copy:
                copy.write(source.code)
        self.main = self.top_level(namespace, is_main=True)
        self.run_own(self.main, cells_of(self.main_module, is_main=True))
        self.problem = next(iter(self.main.failures.values()), self.problem)

    def run_own(self, top_level: TopLevel, own_cells: list[Cell]) -> None:
        self.code.add(own_cells)
        wanted = [*top_level.definitions, *self.program.borrowed]
        if self.extent != "all" and not top_level.definitions:  # any word of its importers'
            own = self.modules.get(top_level.namespace["__name__"])
            for other in (each for each in self.program.modules if each is not own):
                wanted += re.findall(r"\w+", other.source.code.decode(errors="replace"))
        top_level.run(own_cells, self.extent, wanted)
        self.patch(top_level.namespace, is_finished=True)
        self.skipped += top_level.never_run
        self.account_for(top_level.skipped)
        for note in top_level.notes()[:MAX_NOTES]:
            self.guard.report(Event("note", note))

    def run_given(self, namespace: dict[str, Any], source: Source) -> None:
        hooks = Hooks(
            instrument=lambda node: node,
            after_statement=lambda _: None,
            is_own=self.is_own,
            take_refusal=self.guard.take_refusal,
        )
        top_level = TopLevel(namespace, (), hooks)
        top_level.run_whole(Cell(f"given:{source.path}", source.code, file=source.path))
        # It may well import a plotting library, for its users' own experiments.
        self.skipped += [each for each in top_level.skipped if each.lacks_module]
        self.account_for([each for each in top_level.skipped if not each.lacks_module])

    def account_for(self, skipped: list[Skipped]) -> None:
        self.skipped += skipped
        if skipped and self.policy.is_trusted:
            self.problem = self.problem or Unloadable(skipped[0].reason, skipped[0].frame)

    def is_own(self, value: object) -> bool:
        return getattr(value, "__module__", None) in self.imported

    def patch(self, namespace: dict[str, Any], is_finished: bool = False) -> None:
        for patch in self.program.patches:
            main_name = self.program.modules[0].name
            home = self.main_module.name if patch.module == main_name else patch.module
            for name in patch.names:
                if name in patch.methods:
                    if namespace["__name__"] == home and isinstance(namespace.get(name), type):
                        lend_methods(patch, name, namespace[name])
                elif name in namespace or (is_finished and namespace["__name__"] == home):
                    namespace[name] = self.patched_value(patch, name)

    def patched_value(self, patch: Patch, name: str) -> object:
        if name not in self.patched:
            namespace = run_patch(patch)
            self.patched.update({each: namespace[each] for each in patch.names})
        return self.patched[name]

    def locate_import(self, module: str) -> Import:
        """The program's line that is importing it now."""
        if (position := self.code.innermost(sys._getframe())) is None:
            return Import()
        cell, line = position
        return Import(cell.frame(line), bool(module) and self.is_unused(module, cell, line))

    def is_unused(self, module: str, cell: Cell, line: int) -> bool:
        """Whether deleting this line is all it takes to do without a module."""
        imports = [
            node
            for node in cells.parse(cell)
            if node.lineno == line and isinstance(node, ast.Import | ast.ImportFrom)
        ]
        if not imports or cell.file or "*" in (names := bound(imports[0])):
            return False
        for node in reversed(self.main.statements):
            tops = {name.partition(".")[0] for name in imported_modules(node)}
            if node is not imports[0] and (module in tops or names & _names_outside_hints(node)):
                return False
        return True


def _names_outside_hints(node: ast.stmt) -> set[str]:
    """Type hints are never evaluated, so they need no import."""
    if not isinstance(node, ast.FunctionDef):
        return names_in(node)
    return names_in(*node.body, *node.decorator_list, *node.args.defaults, *node.args.kw_defaults)


def _given_modules(files: tuple[GivenFile, ...]) -> list[Module]:
    """Each by its path from the course's root or from exercises/, and by its own name."""
    modules = []
    for file in files:
        if file.path.endswith(".py"):
            source = Source(file.path, file.content)
            paths = [file.path.removeprefix("exercises/")]
            if file.link == file.path and os.path.basename(file.path) != "__init__.py":
                paths.insert(0, os.path.basename(file.path))
            modules += [module_at(path, source) for path in paths]
    return modules
