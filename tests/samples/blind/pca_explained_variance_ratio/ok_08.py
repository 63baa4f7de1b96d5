import numpy as np

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    u, v = [[t - sum(c) / n for t in c] for c in zip(*X)]
    a, d = sum(t * t for t in u), sum(t * t for t in v)
    b = sum(p * q for p, q in zip(u, v))
    g = ((a - d) ** 2 + 4 * b * b) ** 0.5 / (a + d)
    return [(1 + g) / 2, (1 - g) / 2][:k]
