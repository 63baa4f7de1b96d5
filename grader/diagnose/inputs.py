"""Small changes to a case's inputs, for running it again."""

from collections.abc import Callable, Collection, Iterable

from grader.course.tags import array_of
from grader.judge.values import mapped
from grader.model.values import Array, Value, atoms

MAX_CHANGED = 100_000  # entries of a case's inputs. Each is changed by a Python call


def holds(value: Value, kind: type[int] | type[float]) -> bool:
    """Whether it is a list or an array with such numbers. Lone numbers are often counts."""
    return isinstance(value, list | Array) and any(
        kind.__name__ in atom.dtype if type(atom) is Array else type(atom) is kind
        for atom in atoms(value)
    )


def names_holding(inputs: Iterable[dict[str, Value]], kind: type[int] | type[float]) -> set[str]:
    names: set[str] = set()
    for each in inputs:
        names |= {name for name in each.keys() - names if holds(each[name], kind)}
    return names


def changed_numbers(
    inputs: dict[str, Value], names: Collection[str], change: Callable[[Value], Value]
) -> dict[str, Value]:
    """With each entry changed, in the lists and NumPy arrays of these names."""
    changed = dict(inputs)
    for name, value in inputs.items():
        if name not in names:
            continue
        if isinstance(value, list):
            changed[name] = mapped(change, value)
        elif isinstance(value, Array) and value.is_packed and value.library == "numpy":
            changed[name] = array_of(mapped(change, value.entries()), shape=list(value.shape))
    return changed
