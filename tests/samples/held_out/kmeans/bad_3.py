import numpy as np


def kmeans(points, centroids, steps):
    P = np.array(points, dtype=float)
    C = np.array(centroids)

    def assign():
        return ((P[:, None] - C[None]) ** 2).sum(axis=2).argmin(axis=1)

    for _ in range(steps):
        labels = assign()
        for j in np.unique(labels):
            C[j] = P[labels == j].mean(axis=0)
    return C.tolist(), assign().tolist()
