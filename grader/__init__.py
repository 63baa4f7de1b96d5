"""eigengrade. `from grader import grade, hint, show` is its API; docs/notebooks.md describes it."""

__version__ = "0.1.0"
__all__ = ["grade", "hint", "set_up", "show"]

# No exercise may have one of these names.
COMMANDS = "list", "show", "watch", "init", "reset", "new", "check", "export", "class"
# A course of 0.1.0 may have an exercise of one of these names, and still loads.
LATER_COMMANDS = "hint", "solution", "debug", "help"

TYPE_CHECKING = False  # every command and worker imports this file, and `typing` takes 5 ms
if TYPE_CHECKING:
    from grader.api.functions import grade, hint, set_up, show


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    from grader.api import functions

    return getattr(functions, name)
