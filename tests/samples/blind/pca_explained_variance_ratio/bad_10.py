def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    mu = [sum(c) / n for c in zip(*X)]

    def entry(i, j):
        return sum((r[i] - mu[i]) * (r[j] - mu[j]) for r in X) / (n - 1)

    a, b, d = entry(0, 0), entry(0, 1), entry(1, 1)
    T = a + d
    D = a * d - b
    s = max(T * T / 4 - D, 0) ** 0.5
    return [(T / 2 + s) / T, (T / 2 - s) / T][:k]
