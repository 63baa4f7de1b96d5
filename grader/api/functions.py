"""The functions that `grader` exports."""

import inspect
import operator
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType
from typing import Any

from grader.api.capture import capture, is_imported
from grader.api.client import client
from grader.api.copying import is_library, module_of
from grader.api.grade_result import GradeResult, in_notebook
from grader.api.sourceless import may_break
from grader.fault import Fault

Path = str | os.PathLike[str]
Namespace = dict[str, Any]


class GradeError(Fault):
    """The call, the course or the grader is at fault, as at exit code 2."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this, and none of our frames."""
        return [f"GradeError: {self}"]


def grade(
    target: object = None, *, course: Path | None = None, seed: int = 0, exercise: str | None = None
) -> GradeResult:
    """Grade a live function or class, an exercise or assignment by name, or a file.

    A name stands for the definitions that are live, or else for the files in exercises/.
    `exercise` says which exercise a function answers, where its own name does not.
    """
    caller, where = sys._getframe(1).f_globals, _where(course, seed)
    with _plain_errors():
        wanted = _wanted(target, caller, where, exercise)
        live = {each["name"]: _live(each, target, caller) for each in wanted}
        is_path = not wanted and isinstance(target, str | os.PathLike)
        views = client().ask(
            "grade",
            where=where,
            names=list(live),
            path=os.fspath(target) if is_path else None,  # type: ignore[call-overload]
            live={name: each for name, each in live.items() if each},
        )
    return GradeResult(views, client())


def show(target: object, *, course: Path | None = None) -> None:
    """Show the statement, examples and rules of an exercise, an assignment or a function."""
    _display(_ask_about("show", target, sys._getframe(1).f_globals, course))


def hint(target: object, *, course: Path | None = None) -> None:
    """Show one more of an exercise's hints."""
    _display(_ask_about("hint", target, sys._getframe(1).f_globals, course))


def set_up(*names: str) -> None:
    """Move to the workspace's root, and let these exercises' given modules be imported."""
    with _plain_errors():
        places = client().ask("set_up", where=_where(None, 0), names=names)
    os.chdir(places["home"])
    sys.path += [folder for folder in places["path"] if folder not in sys.path]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise GradeError(str(fault)) from None


def _where(course: Path | None, seed: int) -> dict[str, Any]:
    named = None if course is None else os.fspath(course)
    return {"folder": os.getcwd(), "course": named, "seed": operator.index(seed)}


def _ask_about(action: str, target: object, caller: Namespace, course: Path | None) -> Any:
    where = _where(course, 0)
    with _plain_errors():
        names = [each["name"] for each in _wanted(target, caller, where, None)]
        return client().ask(action, where=where, names=names or [str(target)])


def _display(bundle: dict[str, str]) -> None:
    if in_notebook():
        sys.modules["IPython"].display.display(bundle, raw=True)
    else:
        print(bundle["text/plain"], end="")


def _wanted(target: object, caller: Namespace, where: Namespace, exercise: str | None) -> Any:
    if callable(target):
        spellings = _spellings(target, caller)
        return client().ask("wanted", where=where, target=exercise, spellings=spellings)
    if exercise is not None:
        raise Fault("exercise= goes with a function or a class.")
    if isinstance(target, os.PathLike):
        return []
    if not isinstance(target, str | None) or target == "":
        kind = (
            "an empty name"
            if isinstance(target, str)
            else f"a value of type {type(target).__name__}"
        )
        raise Fault(f"This is {kind}. Give the function itself, uncalled, or the exercise's name.")
    return client().ask("wanted", where=where, target=target, spellings=[])


def _spellings(target: object, caller: Namespace) -> list[str]:
    """Its own name, and any that it goes by, as a lambda or a decorated function does."""
    bound = [name for name, value in list(caller.items()) if value is target]
    own = getattr(target, "__name__", type(target).__name__)
    return [own, *bound] if own in bound else [*bound, own]


def _home_of(target: Any, caller: Namespace) -> Namespace:
    """The namespace in which the learner defined it."""
    home = getattr(inspect.unwrap(target), "__globals__", None)
    module = getattr(target, "__module__", None)
    if home is None and module != module_of(caller):
        home = vars(sys.modules.get(str(module), ModuleType("builtins")))
    return caller if home is None or is_library(home) else home


def _live(wanted: dict[str, Any], target: object, caller: Namespace) -> dict[str, Any] | None:
    """What the session has for one exercise, if it has anything."""
    functions, namespace, given = wanted["functions"], caller, {}
    if callable(target):
        namespace = _home_of(target, caller)
        fitting = (name for name in _spellings(target, caller) if name in functions)
        given = {next(fitting, functions[0]): target}
    elif not any(_defines(caller, name, name in wanted["variables"]) for name in functions):
        return None
    captured = capture([*functions, *wanted["borrowed"]], namespace, given)
    _refuse_unchecked(captured.sourceless, wanted["forbid"])
    file = None if "_ih" in namespace else namespace.get("__file__")
    return {
        "cells": captured.cells,
        "made_up": captured.made_up,
        "defined": captured.defined,
        "file": os.path.relpath(file) if file and os.path.isfile(file) else None,
        "modules": [name for name in list(sys.modules) if "." not in name],
    }


def _refuse_unchecked(sourceless: list[FunctionType], forbid: list[str]) -> None:
    for function in sourceless if forbid else ():
        if may_break(function, forbid):
            raise Fault(
                f"{function.__qualname__} may use what is forbidden here ({', '.join(forbid)}). "
                "That is checked on the source, which Python has not kept. Do without it, or "
                "define the function in a file, in IPython, or in a cell with no %%magic."
            )


def _defines(namespace: Namespace, name: str, is_variable: bool) -> bool:
    if name not in namespace or is_imported(namespace[name], namespace):
        return False
    return is_variable or callable(namespace[name])
