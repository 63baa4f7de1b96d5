import numpy as np


def knn(X, y, queries, k):
    X = np.asarray(X, dtype=float)
    result = []
    for q in queries:
        dist = ((X - q) ** 2).sum(axis=1)
        nearest = np.argsort(dist, kind="stable")[:k]
        values, counts = np.unique(y[nearest], return_counts=True)
        result.append(values[counts.argmax()])
    return np.array(result, dtype=int)
