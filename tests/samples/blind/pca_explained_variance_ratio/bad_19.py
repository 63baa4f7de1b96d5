def cov(u, v):
    mu, mv = sum(u) / len(u), sum(v) / len(v)
    return sum((i - mu) * (j - mv) for i, j in zip(u, v)) / (len(u) - 1)

def pca_explained_variance_ratio(X, k):
    xs, ys = zip(*X)
    a, b, c = cov(xs, xs), cov(xs, ys), cov(ys, ys)
    gap = ((a - c) ** 2 + b ** 2) ** 0.5
    eigs = [(a + c + gap) / 2, (a + c - gap) / 2]
    return [e / sum(eigs) for e in eigs[:k]]
