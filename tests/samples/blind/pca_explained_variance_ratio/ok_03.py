import math

# no numpy, going for the bonus
def pca_explained_variance_ratio(X, k):
    n = len(X)
    mu = [sum(c) / n for c in zip(*X)]
    C = [[sum((r[i] - mu[i]) * (r[j] - mu[j]) for r in X) / (n - 1) for j in (0, 1)] for i in (0, 1)]
    t = C[0][0] + C[1][1]
    det = C[0][0] * C[1][1] - C[0][1] ** 2
    s = math.sqrt(max(0.0, t * t - 4 * det))
    return [(t + s) / (2 * t), (t - s) / (2 * t)][:k]
