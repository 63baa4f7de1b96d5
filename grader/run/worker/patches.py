"""Runs the definitions that a reference lends, and puts its methods into a program's class."""

from types import FunctionType
from typing import Any

from grader.model.program import Patch
from grader.run.worker.top_level import LAZY_ANNOTATIONS

_lent: set[tuple[type, bytes]] = set()


def run_patch(patch: Patch) -> dict[str, Any]:
    namespace = {"__name__": patch.module, "__package__": patch.module.rpartition(".")[0]}
    exec(compile(patch.code, "<reference>", "exec", LAZY_ANNOTATIONS), namespace)
    return namespace


def lend_methods(patch: Patch, name: str, owner: type) -> None:
    if (owner, patch.code) in _lent:
        return
    _lent.add((owner, patch.code))
    namespace = run_patch(patch)
    lender, namespace[name] = namespace[name], owner
    for key, member in vars(lender).items():
        # A helper never replaces the program's own, which the graded method may call too.
        if key in patch.methods[name] or not (key.startswith("__") or hasattr(owner, key)):
            _point_super_at(owner, member)
            setattr(owner, key, member)


def _point_super_at(owner: type, member: object) -> None:
    """A bare `super()` finds its class in a closure, under any decorators."""
    function = getattr(member, "fget", member)
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    if isinstance(function, FunctionType) and "__class__" in function.__code__.co_freevars:
        assert function.__closure__
        function.__closure__[function.__code__.co_freevars.index("__class__")].cell_contents = owner
