import math


def pca_explained_variance_ratio(X, k):
    n = len(X)
    mx = math.fsum(row[0] for row in X) / n
    my = math.fsum(row[1] for row in X) / n
    a = sum((x - mx) ** 2 for x, y in X) / (n - 1)
    c = sum((y - my) ** 2 for x, y in X) / (n - 1)
    b = sum((x - mx) * (y - my) for x, y in X) / (n - 1)
    root = math.sqrt((a - c) ** 2 + b * b)
    eigenvalues = [(a + c + root) / 2, (a + c - root) / 2]
    total = a + c
    return [value / total for value in eigenvalues[:k]]
