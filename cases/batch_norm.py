import math

import numpy as np

# The number of features, and whether each call is in training.
SIZES = [(1, [True]), (2, [False]), (2, [True]), (1, [True, False]), (2, [True, True])]
SIZES += [(3, [True, False, True]), (2, [False, True, False]), (4, [True, True, True, False])]


def inputs(rng):
    for d, modes in SIZES:
        yield {
            "options": {"momentum": rng.choice([0.1, 0.3, 0.9]), "eps": rng.choice([1e-5, 0.1])},
            "gamma": numbers(rng, d),
            "beta": numbers(rng, d),
            "calls": [[numbers(rng, rng.randint(2, 5), d), training] for training in modes],
        }


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
