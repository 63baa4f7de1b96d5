def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    xm, ym = [sum(c) / n for c in zip(*X)]
    xx = xy = yy = 0
    for i in range(n - 1):
        dx, dy = X[i][0] - xm, X[i][1] - ym
        xx += dx * dx
        xy += dx * dy
        yy += dy * dy
    xx, xy, yy = xx / (n - 1), xy / (n - 1), yy / (n - 1)
    w = ((xx - yy) ** 2 + 4 * xy ** 2) ** 0.5
    return [(xx + yy + s * w) / (2 * (xx + yy)) for s in (1, -1)][:k]
