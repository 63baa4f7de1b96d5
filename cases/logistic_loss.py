import math

import numpy as np

# Samples and features.
SIZES = [(1, 1), (2, 1), (1, 3), (3, 2), (3, 3), (2, 4), (6, 2), (9, 4), (16, 5)]


def inputs(rng):
    for n, d in SIZES:
        yield {
            "w": numbers(rng, d),
            "b": rng.randint(-20, 20) / 10,
            "X": numbers(rng, n, d),
            "y": np.array([rng.randint(0, 1) for _ in range(n)]),
            "l2": rng.choice([0.0, 0.1, 0.5, 3.0]),
        }


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
