import math
from itertools import combinations

import numpy as np

SHAPES = [(1,), (2,), (3,), (1, 3), (2, 2), (3, 1), (2, 3), (2, 1, 2)]
# By Chernoff's bound, a right answer fails one test of a frequency with probability < 2 exp(-30).
MAX_SURPRISE = 30


def inputs(rng):
    for shape in SHAPES:
        yield {
            "x": nonzero_numbers(rng, shape),
            "dout": nonzero_numbers(rng, shape),
            "p": rng.choice([0.1, 0.2, 0.4, 0.6, 0.75]),
            "training": shape != (3, 1),
            "calls": 8,
        }


def nonzero_numbers(rng, shape):
    entries = [rng.choice([-1, 1]) * rng.randint(1, 20) / 10 for _ in range(math.prod(shape))]
    return np.reshape(entries, shape)


def is_dropout(arguments, expected, actual):
    """Accept any masks that chance could have drawn. No entry of dout may be 0."""
    x, dout = np.array(arguments["x"]), np.array(arguments["dout"])
    p = arguments["p"] if arguments["training"] else 0
    out, dx = np.array(actual["out"]), np.array(actual["dx"])
    if not out.shape == dx.shape == (arguments["calls"], *x.shape):
        return "out and dx must both have the shape of x"
    if p in (0, 1):
        if is_close(out, x * (1 - p)).all() and is_close(dx, dout * (1 - p)).all():
            return True
        if p == 1:
            return "with p = 1, out and dx must be all zeros"
        return "in evaluation, or with p = 0, out must equal x and dx must equal dout"
    if not ((out == 0) | is_close(out, x / (1 - p))).all():
        return "each entry of out must be 0 or x / (1 - p)"
    if not ((dx == 0) | is_close(dx, dout / (1 - p))).all():
        return "each entry of dx must be 0 or dout / (1 - p)"
    if ((out == 0) != (dx == 0))[:, x != 0].any():
        return "the backward pass must drop the same entries as its forward pass"
    return is_random((dx == 0).reshape(len(dx), -1), x.ravel(), p)


def is_random(dropped, x, p):
    """Judge which entries were dropped, given as one row for each call."""
    if dropped[:, x == 0].all() and not is_plausible(dropped[:, x == 0], p):
        return "an entry of x that is 0 can still be kept, and then its gradient passes"
    if (dropped == dropped[0]).all() and not is_plausible(dropped[:, 0], p):
        return "every call drops the same entries; each must draw a new mask from rng"
    if not is_plausible(dropped, p):
        return f"{dropped.mean():.0%} of the entries were dropped, where p is {p:.0%}"
    if not all(is_plausible(entry, p) for entry in dropped.T):
        return "each entry must have the same chance p of being dropped"
    if not all(is_plausible(a & b, p * p) for a, b in combinations(dropped.T, 2)):
        return "each entry must be dropped independently of the others"
    return True


def is_plausible(events, chance):
    """Whether independent events of this chance could happen as often as these did."""
    n, k = events.size, np.count_nonzero(events)
    outcomes = [(k, n * chance), (n - k, n * (1 - chance))]
    return sum(seen * math.log(seen / due) for seen, due in outcomes if seen) < MAX_SURPRISE


def is_close(actual, expected):
    return abs(actual - expected) <= 1e-6 * abs(expected)


def follows_the_seed(arguments, expected, actual):
    first, repeated, other = actual
    if first != repeated:
        return "equal seeds gave different masks; draw only from rng"
    return first != other or "different seeds gave the same mask; draw it from rng"
