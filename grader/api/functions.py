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
from grader.api.history import IPYTHON_INPUTS
from grader.api.messages import Bundle, Live, Places, Views, Wanted, Where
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
        views: Views = client().ask(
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
        places: Places = client().ask("set_up", where=_where(None, 0), names=names)
    os.chdir(places["home"])
    sys.path += [folder for folder in places["path"] if folder not in sys.path]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise GradeError(str(fault)) from None


def _where(course: Path | None, seed: int) -> Where:
    named = None if course is None else os.fspath(course)
    return Where(folder=os.getcwd(), course=named, seed=operator.index(seed))


def _ask_about(action: str, target: object, caller: Namespace, course: Path | None) -> Bundle:
    where = _where(course, 0)
    with _plain_errors():
        names = [each["name"] for each in _wanted(target, caller, where, None)]
        bundle: Bundle = client().ask(action, where=where, names=names or [str(target)])
    return bundle


def _display(bundle: Bundle) -> None:
    if in_notebook():
        sys.modules["IPython"].display.display(bundle, raw=True)
    else:
        print(bundle["text/plain"], end="")


def _wanted(target: object, caller: Namespace, where: Where, exercise: str | None) -> list[Wanted]:
    """The exercises that the target stands for. A path stands for none."""
    if callable(target):
        return _ask_wanted(where, exercise, _aliases(target, caller))
    if exercise is not None:
        raise Fault("exercise= goes with a function or a class.")
    if isinstance(target, os.PathLike):
        return []
    if target is None or (isinstance(target, str) and target):
        return _ask_wanted(where, target, [])
    is_text = isinstance(target, str)
    kind = "an empty name" if is_text else f"a value of type {type(target).__name__}"
    raise Fault(f"This is {kind}. Give the function itself, uncalled, or the exercise's name.")


def _ask_wanted(where: Where, target: str | None, aliases: list[str]) -> list[Wanted]:
    wanted: list[Wanted] = client().ask("wanted", where=where, target=target, aliases=aliases)
    return wanted


def _aliases(target: object, caller: Namespace) -> list[str]:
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


def _live(wanted: Wanted, target: object, caller: Namespace) -> Live | None:
    """What the session has for one exercise, if it has anything."""
    functions, namespace, given = wanted["functions"], caller, {}
    if callable(target):
        namespace = _home_of(target, caller)
        fitting = (name for name in _aliases(target, caller) if name in functions)
        given = {next(fitting, functions[0]): target}
    elif not any(_defines(caller, name, name in wanted["variables"]) for name in functions):
        return None
    captured = capture([*functions, *wanted["needed"]], namespace, given)
    _refuse_unchecked(captured.sourceless, wanted["forbid"])
    file = None if IPYTHON_INPUTS in namespace else namespace.get("__file__")
    return Live(
        cells=captured.cells,
        synthetic=captured.synthetic,
        defined=captured.defined,
        file=os.path.relpath(file) if file and os.path.isfile(file) else None,
        modules=[name for name in list(sys.modules) if "." not in name],
    )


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
