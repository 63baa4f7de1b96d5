import math

import numpy as np

SHAPES = [(1,), (2,), (3,), (1, 2), (2, 2), (3, 1), (2, 3), (7,), (2, 1, 3)]


def inputs(rng):
    for shape in SHAPES:
        yield {"x": numbers(rng, *shape), "h": rng.choice([0.5, 0.1, 0.01, 1e-4])}


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
