def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    N = len(X)
    means = [sum(c) / N for c in zip(*X)]
    C = [[sum((r[i] - means[i]) * (r[j] - means[j]) for r in X) / (N - 1)
          for j in range(2)] for i in range(2)]
    trace = C[0][0] + C[1][1]
    disc = (C[0][0] - C[1][1]) ** 2 + 4 * C[0][1] ** 2
    l1 = (trace + disc) / 2
    l2 = (trace - disc) / 2
    return [l1 / trace, l2 / trace][:k]
