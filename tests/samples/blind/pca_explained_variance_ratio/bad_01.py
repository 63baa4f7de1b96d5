def pca_explained_variance_ratio(X, k):
    n = len(X)
    cx = sum(p[0] for p in X) / n
    cy = sum(p[1] for p in X) / n
    pts = [(x - cx, y - cy) for x, y in X]
    A = sum(x * x for x, _ in pts) / (n - 1)
    B = sum(x * y for x, y in pts) / (n - 1)
    C = sum(y * y for _, y in pts) / (n - 1)
    first = (A + C + ((A - C) ** 2 + 4 * B ** 2) ** 0.5) / 2 / (A + C)
    if k == 1:
        return first
    return [first, 1 - first]
