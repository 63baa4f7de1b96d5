import numpy as np


def pca(data, k):
    X = (data - data.mean(axis=0)) / data.std(axis=0)
    values, vectors = np.linalg.eigh(np.cov(X.T))
    pairs = sorted(zip(values, vectors), key=lambda p: p[0], reverse=True)
    chosen = [vec for _, vec in pairs[:k]]
    return np.round(np.column_stack(chosen), 4)
