import heapq
from collections import Counter

import numpy as np


def squared_distance(a, b):
    return sum((u - v) ** 2 for u, v in zip(a, b))


def knn(X, y, queries, k):
    points, labels = X.tolist(), y.tolist()
    answers = []
    for query in queries.tolist():
        scored = [(squared_distance(p, query), i) for i, p in enumerate(points)]
        votes = Counter(labels[i] for _, i in heapq.nsmallest(k, scored))
        answers.append(min(votes, key=lambda label: (-votes[label], label)))
    return np.array(answers)
