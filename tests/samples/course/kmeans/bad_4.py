import numpy as np


def kmeans(points, centroids, steps):
    data = np.asarray(points, float)
    centers = np.asarray(centroids, float)
    labels = [int(np.argmin(np.linalg.norm(centers - p, axis=1))) for p in data]
    for _ in range(steps):
        labels = [int(np.argmin(np.linalg.norm(centers - p, axis=1))) for p in data]
        for c in set(labels):
            centers[c] = data[np.array(labels) == c].mean(0)
    return centers.tolist(), labels
