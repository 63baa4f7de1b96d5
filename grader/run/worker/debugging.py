"""The process behind `grade debug`. It loads and calls as a worker does, but talks to a person."""

import bdb
import importlib
import linecache
import os
import pdb
import sys
import traceback
from types import TracebackType
from typing import Any

from grader.model.program import Script
from grader.run.protocol import Event
from grader.run.worker import calling, explain, seeding
from grader.run.worker.forbidden import Forbidden
from grader.run.worker.imports import ImportGuard
from grader.run.worker.inputs import RequestReader
from grader.run.worker.loading import LoadedProgram
from grader.run.worker.source import cells_of


def main(path: str, folder: str, raises: str) -> int:
    os.chdir(folder)
    with open(path, "rb") as file:
        policy = RequestReader(file).load().policy
        for name in policy.required:  # the inputs are made of them
            importlib.import_module(name)
        load, call = RequestReader(file).load(), RequestReader(file).load()
    guard = ImportGuard({}, _tell)
    guard.policy = policy
    program = LoadedProgram(load, guard, Forbidden((), ()))
    _register_source(program)
    seeding.take_over_entropy()
    program.activate()
    guard.install(policy)
    try:
        seeding.reseed(policy.seed)
        program.load()
        seeding.reseed(policy.seed)
        print(f"It returned {_called(program, call.script)!r}")
    except bdb.BdbQuit:
        return 1
    except BaseException as error:
        if raises.rpartition(".")[2] in (kind.__name__ for kind in type(error).__mro__):
            print(f"It raised {explain.describe_error(error)}")
            return 0
        _post_mortem(error, program)
        return 1
    return 0


def _called(program: LoadedProgram, script: Script) -> Any:
    return calling.call(script, program.names(), program.program.definitions[0])


def _tell(event: Event) -> None:
    if event.kind == "note":
        print(f"Note: {event.text}")


def _register_source(program: LoadedProgram) -> None:
    """The code comes from the request, so pdb would find no file to list."""
    for module in program.modules.values():
        for cell in cells_of(module, module is program.main_module):
            lines = cell.text.splitlines(keepends=True)
            for name in (cell.filename, os.path.normcase(os.path.abspath(cell.filename))):
                linecache.cache[name] = len(cell.text), None, lines, name


def _post_mortem(error: BaseException, program: LoadedProgram) -> None:
    """From the learner's outermost frame to their innermost, with no library's and none of ours."""
    own: list[TracebackType] = []
    step = error.__traceback__
    while step:
        own += [step] if step.tb_frame.f_code.co_filename in program.code.cells else []
        step = step.tb_next
    if own:
        own[-1].tb_next = None
        print("".join(traceback.format_tb(own[0])), end="")
    print(explain.describe_error(error, program.skipped))
    if own:
        print("`p NAME` prints a value, `l` lists the code, `u` goes up a call, and `q` quits.")
        pdb.post_mortem(own[0])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
