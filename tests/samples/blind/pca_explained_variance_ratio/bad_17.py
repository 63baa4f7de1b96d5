import math

def pca_explained_variance_ratio(X, k):
    n, d = len(X), len(X[0])
    means = [sum(r[j] for r in X) / n for j in range(d)]
    cov = [[0.0] * d] * d
    for i in range(d):
        for j in range(d):
            cov[i][j] = sum((r[i] - means[i]) * (r[j] - means[j]) for r in X) / (n - 1)
    t = cov[0][0] + cov[1][1]
    g = math.sqrt((cov[0][0] - cov[1][1]) ** 2 + 4 * cov[0][1] ** 2)
    return [(t + g) / (2 * t), (t - g) / (2 * t)][:k]
