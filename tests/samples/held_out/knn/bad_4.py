import numpy as np


def knn(X, y, queries, k):
    X = np.asarray(X, dtype=float)
    winners = []
    for q in queries:
        dist = np.abs(X - q).sum(axis=1)
        nearest = np.argsort(dist, kind="stable")[:k]
        labels, votes = np.unique(y[nearest], return_counts=True)
        winners.append(labels[votes.argmax()])
    return np.array(winners, dtype=int)
