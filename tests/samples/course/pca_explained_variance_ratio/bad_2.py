import math


def pca_explained_variance_ratio(X, k):
    n = len(X)
    mx = math.fsum(row[0] for row in X) / n
    my = math.fsum(row[1] for row in X) / n
    a = b = c = 0.0
    for x, y in X:
        a += (x - mx) ** 2 / (n - 1)
        b += (x - mx) * (y - my) / (n - 1)
        c += (y - my) ** 2 / (n - 1)
    trace = a + c
    gap = math.sqrt((a - c) ** 2 + b * b)
    eigenvalues = [(trace + gap) / 2, (trace - gap) / 2]
    return [e / trace for e in eigenvalues[:k]]
