import numpy as np

# Leading axes, queries, keys, the widths of a key and of a value, and the mask's shape.
SIZES = [((), 1, 2, 1, 1, None), ((), 2, 2, 2, 1, (2, 2)), ((), 2, 1, 3, 2, (2, 1))]
SIZES += [((), 3, 4, 2, 3, (3, 4)), ((2,), 2, 3, 4, 2, None), ((3,), 3, 3, 3, 3, (3, 3))]
SIZES += [((2,), 4, 3, 2, 5, (2, 4, 3)), ((2, 3), 2, 5, 4, 3, (2, 1, 1, 5))]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-20, 20) / 10 for _ in range(np.prod(shape))], shape)

    for leading, n, m, d, dv, mask_shape in SIZES:
        yield {
            "Q": numbers(*leading, n, d),
            "K": numbers(*leading, m, d),
            "V": numbers(*leading, m, dv),
            "mask": None if mask_shape is None else visible(rng, mask_shape),
        }


def visible(rng, shape):
    return np.reshape([rng.random() < 0.65 for _ in range(np.prod(shape))], shape)
