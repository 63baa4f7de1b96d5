"""Seeded properties of the comparison rules."""

import math
from itertools import permutations

import numpy as np
import pytest
from hypothesis import assume
from hypothesis import strategies as st
from seeded import given

from grader.judge.compare import matches
from grader.model.exercise import Rule, Tie

EXACT = Rule(0, 0)
ROUNDED = Rule(5.1e-5, 0, "column_sign", 4)
numbers = st.floats(-1e6, 1e6)
seeds = st.integers(0, 2**32).map(np.random.default_rng)
sizes = st.integers(2, 6)


def orthogonal(rng, d):
    return np.linalg.qr(rng.normal(size=(d, d)))[0]


@given(numbers, numbers, st.floats(0, 10), st.floats(0, 0.5))
def test_tolerance_is_numpys(expected, actual, atol, rtol):
    assert matches(expected, actual, Rule(atol, rtol)) == np.isclose(actual, expected, rtol, atol)


@pytest.mark.parametrize(
    ("expected", "actual", "right"),
    [
        (0, -0.0, True),
        (math.nan, math.nan, True),
        (1.0, math.nan, False),
        (math.nan, 1.0, False),
        (math.inf, math.inf, True),
        (math.inf, 1e308, False),
        (math.inf, -math.inf, False),
        (1.0, 1 + 1e-15j, True),
        (1.0, 1 + 0.1j, False),
        (1.0, complex(1, math.nan), False),
        (1j, 1e-12 + 1j, True),
        (1.0, 10**400, False),
        (10**400, 10**400, True),
        (True, 1.0000001, False),
        (1, "1", False),
        (None, 0, False),
        ([1, 1], 1, False),
        ([1], [[1]], False),
        (1, [1], False),
        ([[1], [1]], [[1, 1]], False),
        ({"a": 1, "b": 2}, {"b": 2, "a": 1}, True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        ([1], {0: 1}, False),
    ],
    ids=repr,
)
def test_edge_values(expected, actual, right):
    assert matches(expected, actual, Rule()) == right


@given(seeds, sizes, sizes)
def test_only_whole_vectors_may_flip(rng, n, d):
    matrix = rng.uniform(0.1, 1, (n, d)) * rng.choice([-1, 1], (n, d))
    one_entry = matrix.copy()
    one_entry[rng.integers(n), rng.integers(d)] *= -1
    signs = {"sign": (1, 1), "column_sign": (1, d), "row_sign": (n, 1)}
    for up_to, shape in signs.items():
        flipped = matrix * rng.choice([-1, 1], shape)
        assert matches(matrix.tolist(), flipped.tolist(), Rule(up_to=up_to))
        assert not matches(matrix.tolist(), one_entry.tolist(), Rule(up_to=up_to))


@given(seeds, sizes)
def test_rounding_is_demanded_in_any_precision(rng, d):
    vectors = orthogonal(rng, d)
    assert matches(vectors.tolist(), (-vectors).round(4).tolist(), ROUNDED)
    assert matches(vectors.tolist(), vectors.astype("f4").round(4).tolist(), ROUNDED)
    assert not matches(vectors.tolist(), vectors.tolist(), ROUNDED)
    assert not matches(vectors.tolist(), vectors.round(2).tolist(), ROUNDED)


def test_either_side_of_a_rounding_boundary_is_right():
    verdicts = [matches([[0.12345]], [[x]], ROUNDED) for x in (0.1233, 0.1234, 0.1235, 0.1236)]
    assert verdicts == [False, True, True, False]


@given(seeds, st.integers(3, 6), st.floats(0.1, 3))
def test_tied_columns_are_any_independent_unit_vectors_of_the_span(rng, d, angle):
    basis = orthogonal(rng, d)
    a, b, outside = basis.T[:3]
    rule = ROUNDED._replace(ties=(Tie([0, 1], [(2 * a).tolist(), (a + b).tolist()]),))
    start = rng.uniform(0, 7)
    u, v = (math.cos(t) * a + math.sin(t) * b for t in (start, start + angle))

    def accepted(*columns):
        return matches(basis[:, :2].tolist(), np.column_stack(columns).round(4).tolist(), rule)

    assert accepted(u, v)
    assert not accepted(u, -u)
    assert not accepted(u, 1.01 * v)
    assert not accepted(u, 0 * v)
    assert not accepted(u, np.nan * v)
    assert not accepted(u, (v + 0.02 * outside) / math.hypot(1, 0.02))


@given(seeds, sizes)
def test_coupled_signs_flip_together_or_not_at_all(rng, d):
    U, s, Vt = np.linalg.svd(rng.normal(size=(d + 1, d)), full_matrices=False)
    rule = Rule(parts={0: Rule(up_to="column_sign"), 2: Rule(up_to="row_sign", signs_with=0)})
    left, right = rng.choice([-1, 1], (2, d))
    actual = [(U * left).tolist(), s.tolist(), (Vt * right[:, None]).tolist()]
    assert matches([U.tolist(), s.tolist(), Vt.tolist()], actual, rule) == all(left == right)


rows = st.lists(st.integers(0, 3), min_size=2, max_size=2)


@given(st.lists(st.tuples(rows, rows), min_size=1, max_size=5))
def test_any_order_agrees_with_trying_every_permutation(pairs):
    expected, actual = map(list, zip(*pairs, strict=True))
    some = any(np.allclose(order, expected, 0, 1) for order in permutations(actual))
    assert matches(expected, actual, Rule(1, 0, "order")) == some


@given(seeds, st.sets(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1))
def test_noise_does_not_reorder_a_set(rng, points):
    noisy = [(x + rng.normal(0, 1e-12), y) for x, y in points]
    assert matches({"points": points}, {"points": set(noisy)}, Rule())
    assert matches(points, noisy[::-1], Rule())
    assert not matches(points, {*noisy[1:], (0, 3)}, Rule())


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=6))
def test_relabeling_accepts_exactly_the_same_partition(pairs):
    assume(pairs)
    ours, theirs = map(list, zip(*pairs, strict=True))
    same = len(set(pairs)) == len(set(ours)) == len(set(theirs))
    assert matches(ours, theirs, EXACT._replace(up_to="relabeling")) == same
