"""Lists the edits of a loaded program, and runs scripts under them. It never learns an answer."""

import ast
import gc
import io
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from types import CodeType
from typing import Any

from grader.model.outcome import Outcome
from grader.model.program import Script
from grader.run.protocol import Allowance, Event, Survey, Trial
from grader.run.worker import seeding
from grader.run.worker.channel import Channel, outcome_message, value_message
from grader.run.worker.forbidden import Forbidden
from grader.run.worker.inputs import RequestReader
from grader.run.worker.loading import Executed, LoadedProgram
from grader.run.worker.top_level import LAZY_ANNOTATIONS
from grader.run.worker.tracing import Tracer
from grader.syntax.edits.families import FAMILIES, Edit, describe, edits_of
from grader.syntax.edits.flow import linked_lines
from grader.syntax.edits.sites import Site, sites_in
from grader.syntax.edits.switches import ACTIVE, STEP, Switchboard

_STOPPED = outcome_message(Outcome("refused", exception=("Exhausted",)))
_UNCOMPILABLE = SyntaxError, ValueError, RecursionError
_Compiled = list[tuple[CodeType, dict[str, Any]]]


class Exhausted(BaseException):
    """Not an Exception, so that the program is unlikely to catch it."""


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Editor:
    program: LoadedProgram
    forbidden: Forbidden

    def __init__(self, channel: Channel, call: Callable[[Script], Outcome]) -> None:
        self.channel, self.call = channel, call
        self.edits: list[Edit] = []  # the grader knows each by its position
        self.surveyed: dict[object, list[tuple[Executed, list[Site]]]] = {}
        self.links: dict[ast.stmt, list[int]] = {}
        self.active: set[int] = set()
        self.steps = self.most_steps = 0

    def answer(self, request: Survey | Trial, program: LoadedProgram, forbidden: Forbidden) -> None:
        self.program, self.forbidden = program, forbidden
        forbidden.code = program.code
        program.builtins.update(forbidden.hooks(), **{ACTIVE: self.active, STEP: self.step})
        sys.stdout = sys.stderr = _Discard()
        gc.set_threshold(50_000)  # the trees are many, and none of them is garbage
        warnings.simplefilter("ignore")
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, _interrupt)
        if isinstance(request, Survey):
            self.channel.send_value(list(islice(self.survey(request), request.most)), [])
        else:
            self.trial(request)

    def step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise Exhausted

    def survey(self, request: Survey) -> Iterator[list[object]]:
        if (key := (request.scripts, request.base)) not in self.surveyed:
            self.surveyed[key] = self.sites_run_by(request)
        homes = {site.statement: home for home, sites in self.surveyed[key] for site in sites}
        sites = [site for _, sites in self.surveyed[key] for site in sites]
        statements = [site for site in sites if site.node is site.statement]
        names = [module.name for module in self.program.program.modules]
        for family in request.families:
            for edit in edits_of(sites, FAMILIES[family], repeat=not request.for_author):
                cell, _, namespace = homes[edit.site.statement]
                if edit.site.statement not in self.links:
                    beside = (each for each in statements if homes[each.statement].cell is cell)
                    self.links[edit.site.statement] = linked_lines(edit.site, beside)
                module = names.index(namespace["__name__"]) if cell.file else 0
                text = describe(edit) if request.for_author else ""
                self.edits.append(edit)
                place = module, cell.number, edit.site.line
                yield [*place, family, edit.is_repeated, text, self.links[edit.site.statement]]

    def sites_run_by(self, request: Survey) -> list[tuple[Executed, list[Site]]]:
        executed = self.program.executed
        tracer = Tracer({each.cell.filename for each in executed})
        code = self.compiled(request.base)
        sys.settrace(tracer)
        try:
            list(self.run(code, request.base, request.scripts, request.allowance))
        finally:
            sys.settrace(None)
        return [
            (each, list(sites_in(each.statement, tracer.evidence(each))))
            for each in executed
            if not isinstance(each.statement, ast.Import | ast.ImportFrom)
        ]

    def trial(self, request: Trial) -> None:
        """Most edits give what another gave, so each distinct outcome is sent only once."""
        numbers = {number for edits in request.edit_sets for number in edits}
        shared = self.compiled(numbers, request.is_strict)
        distinct: dict[bytes, int] = {}
        rows = []
        for edits in request.edit_sets:
            if request.is_careful:
                self.channel.send_event(Event("note"))
            code = shared or self.compiled(edits, request.is_strict)
            runs = list(self.run(code, edits, request.scripts, request.allowance))
            positions = [distinct.setdefault(message, len(distinct)) for message, _ in runs]
            rows.append([sum(steps for _, steps in runs), *positions])
        self.channel.send_value(rows, [])
        self.channel.write(b"".join(distinct))

    def compiled(self, numbers: Iterable[int], is_strict: bool = False) -> _Compiled:
        """Empty if one of the edits is not valid Python where it stands."""
        switchboard = Switchboard({number: self.edits[number] for number in sorted(numbers)})
        compiled = []
        with suppress(*_UNCOMPILABLE):
            for cell, statement, namespace in self.program.executed:
                wired = switchboard.wired(statement)
                if is_strict and self.forbidden.names:
                    wired = self.forbidden.instrument(_with_ends(deepcopy(wired)))
                module = ast.Module([wired], [])
                code = compile(module, cell.filename, "exec", LAZY_ANNOTATIONS, True)
                compiled.append((code, namespace))
            return compiled
        return []

    def run(
        self, code: _Compiled, edits: Iterable[int], scripts: Iterable[bytes], allowance: Allowance
    ) -> Iterator[tuple[bytes, int]]:
        """The message for each script, and its steps. It ends with any that is exhausted."""
        self.active.clear()
        self.active.update(edits)
        pending = code  # the top level runs afresh, so that no edit inherits another's state
        for script in scripts if code else ():
            self.steps, self.most_steps = 0, allowance.steps
            try:
                message = self.timed(pending, script, allowance.seconds)
            except Exhausted:
                message = _STOPPED
            yield message, self.steps
            if message is _STOPPED:
                return
            pending = []

    def timed(self, top_level: _Compiled, script: bytes, seconds: float) -> bytes:
        _set_timer(seconds)
        try:
            if top_level and any(_may_draw(code) for code, _ in top_level):
                seeding.reseed(self.program.policy.seed)
            for code, namespace in top_level:
                exec(code, namespace)
            self.forbidden.used = None
            seeding.reseed(self.program.policy.seed)
            outcome = self.call(RequestReader(io.BytesIO(script)).load())
            if outcome.kind == "returned":
                return b"".join(value_message(*outcome.value))
            return outcome_message(Outcome("refused"))
        except (Exception, SystemExit) as error:
            return _raised(type(error))
        finally:
            _set_timer(0)


def _may_draw(code: CodeType) -> bool:
    """Seeding is dear, and a plain definition draws nothing."""
    return len(code.co_names) > 2


def _with_ends(statement: ast.stmt) -> ast.stmt:
    """Python refuses a node that ends before it starts, as an added one would seem to."""
    for node in ast.walk(statement):
        if hasattr(node, "lineno"):
            vars(node).update(end_lineno=node.lineno, col_offset=0, end_col_offset=0)
    return statement


def _raised(kind: type) -> bytes:
    return outcome_message(Outcome("raised", exception=tuple(k.__name__ for k in kind.__mro__)))


def _set_timer(seconds: float) -> None:
    if sys.platform != "win32":  # there, only the grader's own clock stands behind the steps
        signal.setitimer(signal.ITIMER_PROF, seconds)
        # No handler can run during a call into C, as when LAPACK meets a NaN. This one kills.
        signal.setitimer(signal.ITIMER_VIRTUAL, 1.5 * seconds)


def _interrupt(*_: object) -> None:
    raise Exhausted
