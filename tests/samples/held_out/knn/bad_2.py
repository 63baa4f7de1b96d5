import numpy as np
from collections import Counter


def vote(labels):
    tally = Counter(labels)
    return min(tally, key=lambda label: (-tally[label], label))


def knn(X, y, queries, k):
    result = []
    for query in queries:
        distances = np.linalg.norm(X - query, axis=1)
        pairs = list(zip(distances.tolist(), y.tolist()))
        pairs.sort()
        result.append(vote([label for _, label in pairs[:k]]))
    return np.array(result)
