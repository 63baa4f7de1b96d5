import numpy as np


def knn(X, y, queries, k):
    predictions = np.zeros(len(queries), dtype=int)
    for j in range(len(queries)):
        distances = np.linalg.norm(X - queries[j], axis=1)
        neighbours = sorted(zip(distances, y))
        near = [label for d, label in neighbours[:k]]
        predictions[j] = max(sorted(set(near)), key=near.count)
    return predictions
