"""Finds, among all the right answers, the one nearest to the submitted answer.

Every equivalence is handled here, so that one plain comparison gives the verdict, and the report
can show expected beside actual entry for entry.
"""

import math
from collections import Counter
from typing import Any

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

_UNUSED_LABEL = Opaque("another label")
SIGNS = "sign", "column_sign", "row_sign"
_Part = tuple[Value, Value, Rule]  # expected, actual, and the rule for them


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
        [expected] = _align_signs([(expected, actual, rule)])
    if rule.ties and is_matrix(actual) and shape(actual) == shape(expected):
        columns = transposed(expected)
        for tie in rule.ties:
            _align_tie(columns, transposed(actual), tie, rule)
        return transposed(columns)
    return expected


def _align_parts(expected: Any, actual: Any, rule: Rule) -> Value:
    groups: dict[Any, list[Any]] = {}
    for key, _ in entries(expected):
        leader = rule.of_part(key).signs_with
        groups.setdefault(key if leader is None else leader, []).append(key)
    aligned = expected.copy()
    for keys in groups.values():
        parts = [(expected[key], actual[key], rule.of_part(key)) for key in keys]
        results = _align_signs(parts) if len(keys) > 1 else [align(*parts[0])]
        for key, result in zip(keys, results, strict=True):
            aligned[key] = result
    return aligned


def _split(value: Value, up_to: str | None) -> list[Value]:
    """The pieces that each have a sign of their own."""
    if up_to is None or up_to == "sign":
        return [value]
    return list(transposed(value) if up_to == "column_sign" else value)


def _joined(pieces: list[Value], up_to: str | None) -> Value:
    if up_to is None or up_to == "sign":
        return pieces[0]
    return transposed(from_rows(pieces)) if up_to == "column_sign" else from_rows(pieces)


def _align_signs(parts: list[_Part]) -> list[Value]:
    """The n-th vectors of all the parts flip together."""
    ways, wanted, given = [], [], []
    for expected, actual, rule in parts:
        ways.append(rule.up_to if is_matrix(expected) and len(expected[0]) else None)
        wanted.append(_split(expected, ways[-1]))
        given.append(_split(actual, ways[-1] if is_matrix(actual) else None))
    for n in range(max(map(len, wanted))):
        group = [i for i in range(len(parts)) if n < min(len(wanted[i]), len(given[i]))]
        rules = [parts[i][2] for i in group]
        if _should_flip([wanted[i][n] for i in group], [given[i][n] for i in group], rules):
            for i in group:
                wanted[i][n] = negated(wanted[i][n])
    return list(map(_joined, wanted, ways))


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
        if unit := _unit(_remainder(vector, basis), 1e-9 * math.hypot(*vector)):
            basis.append(unit)
    return basis


def _align_tie(columns: list[Value], given: list[Value], tie: Tie, rule: Rule) -> None:
    span = orthonormal(tie.span)
    slack = (rule.atol + rule.rtol) * math.sqrt(len(span[0]))
    taken: list[list[float]] = []
    for j in tie.columns:
        column = [real(x) for x in given[j]]
        inside = [x - r for x, r in zip(column, _remainder(column, span), strict=True)]
        nearest = _unit(inside, 1e-9)
        # Independence is enough: a general eigensolver does not give orthogonal columns in a tie.
        if nearest and (fresh := _unit(_remainder(nearest, taken), min(0.1, 4 * slack + 1e-9))):
            columns[j] = column if math.dist(nearest, column) <= slack else nearest
        else:
            leftover = max((_remainder(unit, taken) for unit in span), key=lambda v: math.hypot(*v))
            columns[j] = fresh = _unit(leftover, 0) or leftover
        taken.append(fresh)


def _align_labels(expected: Value, actual: Value) -> Value:
    if shape(expected) != shape(actual) or isinstance(expected, dict):
        return expected
    renamed: dict[Value, Value] = {}
    used = set()
    for (wanted, given), _ in Counter(
        zip(atoms(expected), atoms(actual), strict=False)
    ).most_common():
        is_label = isinstance(given, int | float | str) and given == given
        if is_label and wanted not in renamed and given not in used:
            renamed[wanted] = given
            used.add(given)

    def rename(value: Value) -> Value:
        if isinstance(value, list):
            return [rename(item) for item in value]
        return renamed.get(value, _UNUSED_LABEL)

    return rename(expected)
