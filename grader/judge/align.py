"""Finds, among all the right answers, the one nearest to the submitted answer.

Every equivalence is handled here, so that one plain comparison gives the verdict, and the report
can show expected beside actual entry for entry.
"""

import math
from collections import Counter
from typing import Any, NamedTuple

from grader.judge.differences import agree, same_outline
from grader.judge.pairing import align_order
from grader.judge.values import (
    dot,
    entries,
    from_rows,
    is_matrix,
    negated,
    real,
    shape,
    transposed,
)
from grader.model.exercise import Rule, Tie
from grader.model.values import Opaque, Value, atoms

SIGNS = "sign", "column_sign", "row_sign"
_UNUSED_LABEL = Opaque("another label")
_NOISE = 1e-9  # what is left of a unit vector that should have cancelled


class _Part(NamedTuple):
    expected: Value
    actual: Value
    rule: Rule


def align(expected: Value, actual: Value, rule: Rule) -> Value:
    if not same_outline(expected, actual):
        return expected
    if rule.parts and isinstance(expected, list | dict):
        return _align_parts(expected, actual, rule)
    if rule.up_to == "order" and isinstance(expected, list):
        return align_order(expected, actual, rule)
    if rule.up_to == "relabeling":
        return _align_labels(expected, actual)
    if rule.up_to in SIGNS:
        [expected] = _align_signs([_Part(expected, actual, rule)])
    if rule.ties and is_matrix(actual) and shape(actual) == shape(expected):
        columns = transposed(expected)
        for tie in rule.ties:
            _align_tie(columns, transposed(actual), tie, rule)
        return transposed(columns)
    return expected


def _align_parts(expected: Any, actual: Any, rule: Rule) -> Value:
    groups: dict[Any, list[Any]] = {}  # the keys of the parts whose signs flip together
    for key, _ in entries(expected):
        leader = rule.of_part(key).signs_with
        groups.setdefault(key if leader is None else leader, []).append(key)
    aligned = expected.copy()
    for keys in groups.values():
        parts = [_Part(expected[key], actual[key], rule.of_part(key)) for key in keys]
        results = _align_signs(parts) if len(keys) > 1 else [align(*parts[0])]
        for key, result in zip(keys, results, strict=True):
            aligned[key] = result
    return aligned


def _vectors(value: Value, up_to: str | None) -> list[Value]:
    """The pieces that each have a sign of their own."""
    if up_to == "column_sign":
        return list(transposed(value))
    return list(value) if up_to == "row_sign" else [value]


def _joined(vectors: list[Value], up_to: str | None) -> Value:
    if up_to == "column_sign":
        return transposed(from_rows(vectors))
    return from_rows(vectors) if up_to == "row_sign" else vectors[0]


def _align_signs(parts: list[_Part]) -> list[Value]:
    """The n-th vectors of all the parts flip together."""
    splits, expected, actual = [], [], []
    for part in parts:
        # Whatever is not a matrix with columns has one sign, for the whole.
        split = part.rule.up_to if is_matrix(part.expected) and len(part.expected[0]) else "sign"
        splits.append(split)
        expected.append(_vectors(part.expected, split))
        actual.append(_vectors(part.actual, split if is_matrix(part.actual) else "sign"))
    for n in range(max(map(len, expected))):
        group = [i for i in range(len(parts)) if n < min(len(expected[i]), len(actual[i]))]
        rules = [parts[i].rule for i in group]
        if _should_flip([expected[i][n] for i in group], [actual[i][n] for i in group], rules):
            for i in group:
                expected[i][n] = negated(expected[i][n])
    return list(map(_joined, expected, splits))


def _should_flip(expected: list[Value], actual: list[Value], rules: list[Rule]) -> bool:
    if all(map(agree, expected, actual, rules)):
        return False
    # A vector that is right with only one sign decides, so a wrong part costs no other its points.
    for vector, submitted, rule in zip(expected, actual, rules, strict=True):
        is_right_flipped = agree(negated(vector), submitted, rule)
        if is_right_flipped != agree(vector, submitted, rule):
            return is_right_flipped
    return dot(expected, actual) < 0


def _remainder(vector: list[float], basis: list[list[float]]) -> list[float]:
    """What is left of a vector outside the span of an orthonormal basis."""
    for unit in basis:
        along = dot(vector, unit)
        vector = [x - along * u for x, u in zip(vector, unit, strict=True)]
    return vector


def _unit(vector: list[float], least: float) -> list[float] | None:
    length = math.hypot(*vector)
    return [x / length for x in vector] if least < length < math.inf else None


def orthonormal(vectors: list[list[float]]) -> list[list[float]]:
    basis: list[list[float]] = []
    for vector in vectors:
        if unit := _unit(_remainder(vector, basis), _NOISE * math.hypot(*vector)):
            basis.append(unit)
    return basis


def _align_tie(columns: list[Value], actual: list[Value], tie: Tie, rule: Rule) -> None:
    """Replaces each tied column by the unit vector of the span that is nearest to the actual one.

    Independence is enough: a general eigensolver does not give orthogonal columns in a tie.
    """
    span = orthonormal(tie.span)
    slack = (rule.atol + rule.rtol) * math.sqrt(len(span[0]))  # the tolerance, for a whole column
    # Two copies of one vector can be a few tolerances apart, and are not independent for that.
    least_new = min(0.1, 4 * slack + _NOISE)
    taken: list[list[float]] = []  # an orthonormal basis of the columns so far
    for j in tie.columns:
        column = [real(x) for x in actual[j]]
        inside = [x - r for x, r in zip(column, _remainder(column, span), strict=True)]
        nearest = _unit(inside, _NOISE)
        if nearest and (new := _unit(_remainder(nearest, taken), least_new)):
            columns[j] = column if math.dist(nearest, column) <= slack else nearest
        else:
            columns[j] = new = _unused_direction(span, taken)
        taken.append(new)


def _unused_direction(span: list[list[float]], taken: list[list[float]]) -> list[float]:
    longest = max((_remainder(unit, taken) for unit in span), key=lambda v: math.hypot(*v))
    return _unit(longest, 0) or longest


def _align_labels(expected: Value, actual: Value) -> Value:
    """Renames each label to the one that most often stands in its place, and no two alike."""
    if shape(expected) != shape(actual) or isinstance(expected, dict):
        return expected
    renamed: dict[Value, Value] = {}
    used = set()
    pairs = Counter(zip(atoms(expected), atoms(actual), strict=False))
    for (old, new), _ in pairs.most_common():
        is_label = isinstance(new, int | float | str) and new == new
        if is_label and old not in renamed and new not in used:
            renamed[old] = new
            used.add(new)

    def rename(value: Value) -> Value:
        if isinstance(value, list):
            return [rename(item) for item in value]
        return renamed.get(value, _UNUSED_LABEL)

    return rename(expected)
