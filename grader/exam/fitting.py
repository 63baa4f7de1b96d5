"""Fits a case's tolerances to its dtypes, and measures how hard it is to work by hand."""

import math

from grader.judge.values import real
from grader.model.exercise import Case, Effort, Rule
from grader.model.values import Array, Value, atoms, size

_SAMPLE = 100  # of an input's entries, to tell how hard it is to work by hand
# Default tolerances, absolute and relative, where a case is worked in less than double precision.
_COARSE_TOLERANCES = {"float16": (1e-3, 1e-2), "float32": (1e-5, 1e-4), "complex64": (1e-5, 1e-4)}


def fitted(case: Case) -> Case:
    """With what can be told only from its input and its answer."""
    inputs = atoms(case.input)
    dtypes = {atom.dtype for atom in (*inputs, *atoms(case.expected)) if type(atom) is Array}
    coarsest = next((dtype for dtype in _COARSE_TOLERANCES if dtype in dtypes), None)
    rule = _coarsened(case.rule, *_COARSE_TOLERANCES[coarsest]) if coarsest else case.rule
    return case._replace(rule=rule, effort=_effort(inputs))


def _coarsened(rule: Rule, atol: float, rtol: float) -> Rule:
    parts = {key: _coarsened(part, atol, rtol) for key, part in rule.parts.items()}
    if rule.is_default:
        return rule._replace(atol=max(rule.atol, atol), rtol=rtol, parts=parts)
    return rule._replace(parts=parts)


def _effort(inputs: list[Value]) -> Effort:
    groups = (atom.entries(_SAMPLE) if type(atom) is Array else [atom] for atom in inputs[:_SAMPLE])
    sample = [entry for group in groups for entry in group][:_SAMPLE]
    return Effort(
        entries=sum(atom.size if type(atom) is Array else size(atom) for atom in inputs),
        characters=sum(len(str(entry)) for entry in sample),
        magnitude=sum(abs(number) for number in map(real, sample) if not math.isnan(number)),
    )
