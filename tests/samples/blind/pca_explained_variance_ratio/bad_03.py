import math
from statistics import mean, variance

def pca_explained_variance_ratio(X, k):
    x = [float(r[0]) for r in X]
    y = [float(r[1]) for r in X]
    xbar, ybar = mean(x), mean(y)
    vx, vy = variance(x), variance(y)
    cxy = mean((a - xbar) * (b - ybar) for a, b in zip(x, y))
    r = math.hypot((vx - vy) / 2, cxy)
    mid = (vx + vy) / 2
    return [lam / (vx + vy) for lam in (mid + r, mid - r)][:k]
