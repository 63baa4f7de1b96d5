from itertools import accumulate, pairwise

import numpy as np

# The pieces' lengths, and the widths of a key and of a value.
SIZES = [([1], 2, 1), ([2], 1, 1), ([1, 1], 2, 2), ([1, 2], 2, 1), ([3, 1, 1], 3, 2)]
SIZES += [([2, 2, 2], 2, 2), ([1, 4, 2], 4, 3), ([5, 1, 3, 1, 8], 3, 4)]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-20, 20) / 10 for _ in range(np.prod(shape))], shape)

    for lengths, d, dv in SIZES:
        n = sum(lengths)
        pieces = [list(ends) for ends in pairwise(accumulate(lengths, initial=0))]
        yield {"Q": numbers(n, d), "K": numbers(n, d), "V": numbers(n, dv), "pieces": pieces}
