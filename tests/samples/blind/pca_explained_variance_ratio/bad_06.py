from math import sqrt

def pca_explained_variance_ratio(X, k):
    n = len(X)
    m0, m1 = (sum(c) / n for c in zip(*X))
    s00 = s01 = s11 = 0.0
    for u, v in X:
        s00 += (u - m0) ** 2 / (n - 1)
        s01 += (u - m0) * (v - m1) / (n - 1)
        s11 += (v - m1) ** 2 / (n - 1)
    q = sqrt((s00 - s11) ** 2 + 4 * s01 ** 2)
    lams = [(s00 + s11 + q) / 2, (s00 + s11 - q) / 2][:k]
    total = sum(lams)
    return [l / total for l in lams]
