import math


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    sx = sy = sxx = syy = sxy = 0.0
    for x, y in X:
        sx += x
        sy += y
        sxx += x * x
        syy += y * y
        sxy += x * y
    a = (sxx - sx * sx / n) / (n - 1)
    c = (syy - sy * sy / n) / (n - 1)
    b = (sxy - sx * sy / n) / (n - 1)
    r = math.hypot(a - c, 2 * b)
    return [(a + c + r) / (2 * (a + c)), (a + c - r) / (2 * (a + c))][:k]
