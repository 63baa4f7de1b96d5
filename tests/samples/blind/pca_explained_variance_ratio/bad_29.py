def eig2(a, b, d):
    s = ((a - d) ** 2 + 4 * b * b) ** 0.5
    return (a + d + s) / 2, (a + d - s) / 2

def dot(u, v):
    return sum(p * q for p, q in zip(u, v))

def pca_explained_variance_ratio(X, k):
    n = len(X)
    u, v = [[t - sum(col) / n for t in col] for col in zip(*X)]
    vals = sorted(eig2(dot(u, u) / (n - 1), dot(u, v) / (n - 1), dot(v, v) / (n - 1)))
    return [val / sum(vals) for val in vals[:k]]
