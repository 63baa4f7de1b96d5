"""Refuses a bonus or a `forbid` that could do nothing, since it would mislead in silence."""

import builtins
import sys
from collections.abc import Sequence

from grader.syntax.spelling import did_you_mean

# A bonus may rule these out for good measure, even where they are not allowed anyway.
_WELL_KNOWN = "numpy", "scipy", "pandas", "sklearn", "torch", "jax", "tensorflow", "sympy", "numba"


def bonus_problem(without: Sequence[str], imports: Sequence[str]) -> str | None:
    importable = [name for name in without if name in imports or name in sys.stdlib_module_names]
    for name in without:
        if name not in importable and not (importable and name in _WELL_KNOWN):
            advice = did_you_mean("numpy" if name == "np" else name, imports) if imports else ""
            return (
                f"{name} is not a module that this exercise allows, so all would earn it. {advice}"
            )
    return None if without else "'without' is empty, so all would earn this bonus. Name a module."


def forbid_problem(name: str, imports: Sequence[str]) -> str | None:
    """Whether a library has the function is known only in a worker that has the library."""
    top, _, rest = name.partition(".")
    if name == "loops" or top in imports or top in sys.stdlib_module_names:
        return None
    builtin = getattr(builtins, top, None)
    if callable(getattr(builtin, rest, None) if rest else builtin):
        return None
    return (
        f"{name} is no built-in function, nor in a module that this exercise allows. "
        "Spell it in full, as in numpy.linalg.svd."
    )
