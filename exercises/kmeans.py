import numpy as np


def kmeans(
    points: list[list[float]], centroids: list[list[float]], steps: int
) -> tuple[list[list[float]], list[int]]:
    """Run k-means from the given centroids for this many steps.

    Return (centroids, labels), where labels[i] is the final centroid nearest to points[i].
    """
    pass
