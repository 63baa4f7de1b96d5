import numpy as np

SIZES = [(3, 1), (3, 1), (4, 1), (4, 2), (5, 2), (6, 2), (8, 3), (10, 3), (12, 4), (20, 5)]


def inputs(rng):
    for number, (n, d) in enumerate(SIZES):
        digits = None if number < 5 else 2
        while True:
            X = [[round(rng.uniform(-5, 9), digits) for _ in range(d)] for _ in range(n)]
            # Well conditioned, so that the normal equations are as good as any other method.
            if np.linalg.cond(np.column_stack([X, np.ones(n)])) < 100:
                break
        yield {"X": X, "y": [round(rng.uniform(-9, 20), digits) for _ in range(n)]}
