import numpy as np


def kmeans(points, centroids, steps):
    P = np.array(points, dtype=float)
    C = np.array(centroids, dtype=float)

    def assign():
        return np.abs(P[:, None] - C[None]).sum(axis=2).argmin(axis=1)

    for _ in range(steps):
        labels = assign()
        for j in range(len(C)):
            C[j] = P[labels == j].mean(axis=0)
    return C.tolist(), assign().tolist()
