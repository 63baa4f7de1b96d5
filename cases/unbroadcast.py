import math

import numpy as np

SHAPES = [(2,), (2, 2), (1, 3), (3, 2), (2, 2, 2), (2, 1, 3), (3, 3, 3), (2, 3, 4), (2, 2, 3, 2)]


def inputs(rng):
    for full in SHAPES:
        trailing = full[rng.randrange(len(full)) :]
        shape = tuple(rng.choice([1, size]) for size in trailing)
        yield {"grad": numbers(rng, *full), "shape": shape}


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
