def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    m0, m1 = [sum(c) / n for c in zip(*X)]
    p = sum((x - m0) ** 2 for x, y in X) / (n - 1)
    q = sum((y - m1) ** 2 for x, y in X) / (n - 1)
    r = sum((x - m0) * (y - m1) for x, y in X) / (n - 1)
    delta = ((p - q) ** 2 + r ** 2) ** 0.5
    lams = [(p + q + delta) / 2, (p + q - delta) / 2]
    return [l / (p + q) for l in lams[:k]]
