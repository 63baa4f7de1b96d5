import math
import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    mx = sum(r[0] for r in X) / n
    my = sum(r[1] for r in X) / n
    a = sum((r[0] - mx) ** 2 for r in X) / (n - 1)
    d = sum((r[1] - my) ** 2 for r in X) / (n - 1)
    b = sum((r[0] - mx) * (r[1] - my) for r in X) / (n - 1)
    root = math.sqrt((a - d) ** 2 + 4 * b * b)
    return [(a + d + s * root) / 2 / (a + d) for s in (1, -1)][:k]
