import numpy as np


def kmeans(
    points: list[list[float]], centroids: list[list[float]], steps: int
) -> tuple[list[list[float]], list[int]]:
    """Run k-means from the given centroids for this many steps.

    Return (centroids, labels), where labels[i] is the final centroid nearest to points[i].
    """
    data = np.array(points, dtype=float)
    centers = np.array(centroids, dtype=float)
    for _ in range(steps):
        labels = nearest(data, centers)
        for j in np.unique(labels):
            centers[j] = np.mean(data[labels == j], axis=0)
    return centers.tolist(), nearest(data, centers).tolist()


def nearest(data: np.ndarray, centers: np.ndarray) -> np.ndarray:
    offsets = data[:, None] - centers
    return (offsets**2).sum(axis=2).argmin(axis=1)
