import math

import numpy as np

# The parameters' shapes, and the number of steps.
SIZES = [([(1,)], 1), ([(1,)], 2), ([(2,)], 3), ([(1,), (1,)], 2), ([(2,), (2,)], 3)]
SIZES += [([(2, 2), (2,)], 4), ([(3, 2), (2,), (1,)], 3), ([(2,)], 12)]


def inputs(rng):
    for shapes, count in SIZES:
        yield {
            "params": [numbers(rng, *shape) for shape in shapes],
            "options": {
                "lr": rng.choice([0.01, 0.1, 0.3]),
                "betas": (rng.choice([0.5, 0.8, 0.9]), rng.choice([0.7, 0.95, 0.999])),
                "eps": rng.choice([1e-8, 1e-3, 0.1]),
                "weight_decay": rng.choice([0.0, 0.1, 0.5]),
            },
            "steps": [[numbers(rng, *shape) for shape in shapes] for _ in range(count)],
        }


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
