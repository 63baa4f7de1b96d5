import math

import numpy as np

# Dimensions, and the most steps.
SIZES = [(1, 1), (1, 3), (2, 1), (2, 2), (2, 6), (3, 4), (2, 20), (3, 25), (4, 30)]


def inputs(rng):
    for d, max_steps in SIZES:
        yield {
            "curvature": np.array([rng.randint(5, 20) / 10 for _ in range(d)]),
            "x0": numbers(rng, d),
            "lr": rng.choice([0.1, 0.3, 0.7]),
            # Every digit is random, so that no gradient's length falls on the boundary.
            "tol": rng.uniform(0.01, 0.3),
            "max_steps": max_steps,
        }


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
