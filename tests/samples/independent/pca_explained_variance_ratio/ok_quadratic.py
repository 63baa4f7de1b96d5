# import numpy as np
import math


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    means = [sum(c) / n for c in zip(*X)]
    C = [[sum((r[i] - means[i]) * (r[j] - means[j]) for r in X) / (n - 1)
          for j in range(2)] for i in range(2)]
    tr = C[0][0] + C[1][1]
    det = C[0][0] * C[1][1] - C[0][1] ** 2
    disc = math.sqrt(max(tr * tr - 4 * det, 0.0))
    return [(tr + disc) / 2 / tr, (tr - disc) / 2 / tr][:k]
