"""Finds top-level code that changes, behind a definition's back, a name that it uses."""

import ast
import builtins
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from grader.run.worker.source import Cell
from grader.syntax.dependencies import bound, globals_read, supporting

_BLOCKS = ast.FunctionDef, ast.ClassDef
_ASSIGNMENTS = ast.Assign, ast.AnnAssign, ast.AugAssign, ast.For, ast.With, ast.While


class Placed(NamedTuple):
    cell: Cell
    statement: ast.stmt


def notes(
    history: Sequence[Placed], definitions: Mapping[str, Placed], namespace: dict[str, Any]
) -> list[str]:
    found = []
    for user, definition in definitions.items():
        rebound = _rebound(history, definition, namespace)
        used = _used_by(user, history) if rebound else set()
        for name in sorted(rebound.keys() & used - definitions.keys()):
            cell, statement = rebound[name]
            found.append(
                f"{cell.frame(statement.lineno).heading} gives {name} a new value, and {user} "
                "uses that name. If that is not meant, rename one of them."
            )
    return found


def _rebound(
    history: Sequence[Placed], definition: Placed, namespace: dict[str, Any]
) -> dict[str, Placed]:
    """Built-in functions that are hidden, and names that change after the definition was made."""
    earlier: set[str] = set()
    rebound: dict[str, Placed] = {}
    is_after = False
    for placed in history:
        statement = placed.statement
        names = bound(statement)
        if isinstance(statement, _ASSIGNMENTS):
            hidden = {n for n in names & vars(builtins).keys() if not callable(namespace.get(n))}
            rebound |= dict.fromkeys(hidden | (names & earlier if is_after else set()), placed)
        if not is_after:
            earlier |= names
        is_after = is_after or statement is definition.statement
    return rebound


def _used_by(name: str, history: Sequence[Placed]) -> set[str]:
    """The globals that a definition reads when it is called, itself or through its helpers."""
    blocks: list[ast.stmt] = [node for _, node in history if isinstance(node, _BLOCKS)]
    return set().union(*map(globals_read, supporting(blocks, [name], bound)))
