import numpy as np

SHAPES = [(2, 2), (2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (5, 3), (5, 5), (7, 4), (8, 5)]


def inputs(rng):
    for number, (m, n) in enumerate(SHAPES):
        digits = None if number < 5 else 2
        while True:
            A = [[round(rng.uniform(-6, 6), digits) for _ in range(n)] for _ in range(m)]
            # Singular values that are apart, and apart from 0, have unique vectors.
            if -np.diff([*np.linalg.svd(A, compute_uv=False), 0]).max() > 0.4:
                yield {"A": A}
                break
