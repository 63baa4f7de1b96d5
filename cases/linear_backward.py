import math

import numpy as np

# Batch axes, inputs and outputs.
SIZES = [((1,), 1, 1), ((2,), 1, 2), ((), 3, 2), ((2,), 2, 2), ((3,), 2, 1), ((4,), 3, 5)]
SIZES += [((2, 3), 4, 2), ((3, 3), 3, 3), ((2, 1, 3), 2, 4)]


def inputs(rng):
    for batch, n_in, n_out in SIZES:
        yield {
            "dout": numbers(rng, *batch, n_out),
            "x": numbers(rng, *batch, n_in),
            "W": numbers(rng, n_in, n_out),
        }


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
