import math


def kmeans(
    points: list[list[float]], centroids: list[list[float]], steps: int
) -> tuple[list[list[float]], list[int]]:
    def nearest(point: list[float]) -> int:
        return min(range(len(centroids)), key=lambda j: math.dist(point, centroids[j]))

    for _ in range(steps):
        labels = [nearest(point) for point in points]
        for j in set(labels):
            members = [point for point, label in zip(points, labels, strict=True) if label == j]
            centroids[j] = [sum(column) / len(members) for column in zip(*members, strict=True)]
    return centroids, [nearest(point) for point in points]
