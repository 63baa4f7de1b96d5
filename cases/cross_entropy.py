import math

import numpy as np

# Rows and classes.
SIZES = [(1, 2), (2, 2), (2, 3), (3, 2), (3, 3), (4, 5), (6, 3), (8, 4), (12, 6)]


def inputs(rng):
    for n, k in SIZES:
        ignored = rng.choice([-1, -100, 0, k])
        labels = [ignored if rng.random() < 0.25 else rng.randrange(k) for _ in range(n)]
        yield {"logits": 2 * numbers(rng, n, k), "labels": labels, "ignore_index": ignored}


def numbers(rng, *shape):
    return np.reshape([rng.randint(-20, 20) / 10 for _ in range(math.prod(shape))], shape)
