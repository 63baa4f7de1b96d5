import numpy as np

SHAPES = [(1, 2), (1, 4), (2, 4), (4, 4), (3, 8), (2, 2, 2), (3, 2, 6), (2, 3, 4, 10)]


def inputs(rng):
    for shape in SHAPES:
        yield {
            "x": np.reshape([rng.randint(-30, 30) / 10 for _ in range(np.prod(shape))], shape),
            "offset": rng.randint(0, 40),
            "base": rng.choice([10.0, 100.0, 10000.0]),
        }
