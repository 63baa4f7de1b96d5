import numpy as np

SHAPES = [(3,), (1, 3), (2, 1), (2, 4), (3, 3), (5, 2), (1, 2, 4), (3, 2, 5), (2, 1, 3, 6)]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-30, 30) / 10 for _ in range(np.prod(shape))], shape)

    for shape in SHAPES:
        yield {
            "x": numbers(*shape),
            "gain": numbers(shape[-1]),
            "bias": numbers(shape[-1]),
            "eps": rng.choice([1e-5, 1e-3, 0.1]),
            "dout": numbers(*shape),
        }
