from math import hypot
from statistics import covariance, variance


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    xs, ys = map(list, zip(*X))
    vx, vy = variance(xs), variance(ys)
    gap = hypot(vx - vy, 2 * covariance(xs, ys)) / (vx + vy)
    return [0.5 + gap / 2, 0.5 - gap / 2][:k]
