from math import hypot
from statistics import covariance, variance

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    x, y = ([float(v) for v in col] for col in zip(*X))
    vx, vy = variance(x), variance(y)
    top = 0.5 + hypot(vx - vy, 2 * covariance(x, y)) / (2 * (vx + vy))
    return [top, 1 - top][:k]
