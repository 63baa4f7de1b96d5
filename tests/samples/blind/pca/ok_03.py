import numpy as np


def pca(data, k):
    n, d = data.shape
    cols = [(c - c.mean()) / c.std() for c in data.T]
    C = np.zeros((d, d))
    for i in range(d):
        for j in range(d):
            C[i, j] = np.dot(cols[i], cols[j]) / (n - 1)
    vals, vecs = np.linalg.eigh(C)
    pairs = sorted(zip(vals, vecs.T), key=lambda p: p[0], reverse=True)
    keep = [v if v[0] >= 0 else -v for _, v in pairs[:k]]
    return np.round(np.column_stack(keep), 4)
