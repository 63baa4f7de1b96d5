import numpy as np

# Batch, tokens, width, heads, key heads and the width of a head.
SIZES = [(1, 1, 2, 2, 1, 1), (1, 2, 2, 1, 1, 2), (1, 2, 2, 2, 2, 1), (2, 2, 2, 2, 2, 2)]
SIZES += [(1, 3, 4, 2, 1, 2), (2, 3, 3, 4, 2, 2), (3, 4, 6, 3, 3, 2), (2, 5, 4, 6, 3, 3)]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-12, 12) / 10 for _ in range(np.prod(shape))], shape)

    for batch, n, width, heads, kv_heads, d in SIZES:
        yield {
            "x": numbers(batch, n, width),
            "Wq": numbers(width, heads * d),
            "Wk": numbers(width, kv_heads * d),
            "Wv": numbers(width, kv_heads * d),
            "Wo": numbers(heads * d, width),
            "heads": heads,
            "kv_heads": kv_heads,
        }
