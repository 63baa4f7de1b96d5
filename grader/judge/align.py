"""Finds, among all the right answers, the one nearest to the submitted answer.

Every equivalence is handled here, so that one plain comparison gives the verdict, and the report
can show expected beside actual entry for entry.
"""

import math
from collections import Counter
from operator import neg
from typing import Any

from grader.course.model import Rule, Tie, Value
from grader.judge.differences import agree, same_outline
from grader.judge.pairing import align_order
from grader.judge.values import dot, entries, flat, is_matrix, mapped, real, shape, transposed
from grader.run.outcome import Opaque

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
    return transposed(value) if up_to == "column_sign" else list(value)


def _align_signs(parts: list[_Part]) -> list[Value]:
    """The n-th vectors of all the parts flip together."""
    ways = [rule.up_to if is_matrix(ours) and ours[0] else None for ours, _, rule in parts]
    wanted = [_split(part[0], way) for part, way in zip(parts, ways, strict=True)]
    given = [
        _split(actual, way if way and is_matrix(actual) else None)
        for (_, actual, _), way in zip(parts, ways, strict=True)
    ]
    for n in range(max(map(len, wanted))):
        group = [i for i in range(len(parts)) if n < min(len(wanted[i]), len(given[i]))]
        ours, theirs = [wanted[i][n] for i in group], [given[i][n] for i in group]
        if _should_flip(ours, theirs, [parts[i][2] for i in group]):
            for i in group:
                wanted[i][n] = mapped(neg, wanted[i][n])
    return [
        transposed(vectors)
        if way == "column_sign"
        else vectors
        if way == "row_sign"
        else vectors[0]
        for vectors, way in zip(wanted, ways, strict=True)
    ]


def _should_flip(ours: list[Value], theirs: list[Value], rules: list[Rule]) -> bool:
    if all(map(agree, ours, theirs, rules)):
        return False
    # The overlap alone can mislead, for tiny or complex vectors.
    return dot(ours, theirs) < 0 or all(map(agree, mapped(neg, ours), theirs, rules))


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
        theirs = [real(x) for x in given[j]]
        inside = [x - r for x, r in zip(theirs, _remainder(theirs, span), strict=True)]
        nearest = _unit(inside, 1e-9)
        # Independence is enough: a general eigensolver does not give orthogonal columns in a tie.
        if nearest and (fresh := _unit(_remainder(nearest, taken), min(0.1, 4 * slack + 1e-9))):
            columns[j] = theirs if math.dist(nearest, theirs) <= slack else nearest
        else:
            leftover = max((_remainder(unit, taken) for unit in span), key=lambda v: math.hypot(*v))
            columns[j] = fresh = _unit(leftover, 0) or leftover
        taken.append(fresh)


def _align_labels(expected: Value, actual: Value) -> Value:
    if shape(expected) != shape(actual) or isinstance(expected, dict):
        return expected
    renamed: dict[Value, Value] = {}
    used = set()
    for (ours, theirs), _ in Counter(zip(flat(expected), flat(actual), strict=False)).most_common():
        is_label = isinstance(theirs, int | float | str) and theirs == theirs
        if is_label and ours not in renamed and theirs not in used:
            renamed[ours] = theirs
            used.add(theirs)

    def rename(value: Value) -> Value:
        if isinstance(value, list):
            return [rename(item) for item in value]
        return renamed.get(value, _UNUSED_LABEL)

    return rename(expected)
