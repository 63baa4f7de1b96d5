import math

import numpy as np

SHAPES = [[(1,)], [(2,)], [(1,), (1,)], [(2,), (3,)], [(2, 2), (2,)], [(2, 2), (2, 2)]]
SHAPES += [[(3, 2), (2,), (2, 1), (1,)], [(2, 2, 3), (3,)], [(4, 3), (3,), (3, 4)]]


def inputs(rng):
    for shapes in SHAPES:
        grads = [numbers(rng, *shape) for shape in shapes]
        yield {"grads": grads, "max_norm": rng.choice([0.25, 1.0, 2.5, 6.0])}


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
