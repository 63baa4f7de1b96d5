import math

def pca_explained_variance_ratio(X, k):
    n = len(X)
    mx = sum(p[0] for p in X) / n
    my = sum(p[1] for p in X) / n
    a = sum((p[0] - mx) ** 2 for p in X) / (n - 1)
    d = sum((p[1] - my) ** 2 for p in X) / (n - 1)
    b = sum((p[0] - mx) * (p[1] - my) for p in X) / (n - 1)
    tr, det = a + d, a * d - b * b
    root = math.sqrt(tr * tr + 4 * det)
    return [(tr + root) / 2 / tr, (tr - root) / 2 / tr][:k]
