from itertools import pairwise

import numpy as np

# Samples, features and k. The first few are small enough to work by hand.
SIZES = [(3, 2, 1), (3, 2, 2), (4, 3, 1), (4, 3, 2), (5, 3, 3), (5, 3, 3), (6, 4, 1), (7, 4, 2)]
SIZES += [(8, 4, 4), (8, 3, 2), (9, 5, 1), (9, 5, 2), (10, 5, 3), (12, 6, 1), (12, 6, 2), (9, 4, 3)]


def inputs(rng):
    for number, (n, d, k) in enumerate(SIZES):
        while True:
            scales = [rng.choice([1, 3, 10, 50]) for _ in range(d)]
            if number < 5 or number % 2:
                data = [[rng.randint(0, 9) * scale for scale in scales] for _ in range(n)]
            else:
                data = [[round(rng.gauss(1, 1) * scale, 2) for scale in scales] for _ in range(n)]
            if is_sturdy(np.array(data), k):
                yield {"data": data, "k": k}
                break


def is_sturdy(data, k):
    """Whether every right method, float32 included, gives the same four decimals."""
    centered = data - data.sum(axis=0) / len(data)
    lengths = np.sqrt((centered**2).sum(axis=0))
    if lengths.min() < 0.1 * len(data) ** 0.5:
        return False
    values, vectors = np.linalg.eigh((centered / lengths).T @ (centered / lengths))
    values = values[::-1].tolist()
    gaps = [a - b for a, b in pairwise(values[: k + 1])]
    to_boundary = np.abs(vectors[:, -k:] * 1e4 % 1 - 0.5).min() / 1e4
    return min(gaps) >= 0.1 and values[k - 1] > 0.01 and to_boundary > 2e-6
