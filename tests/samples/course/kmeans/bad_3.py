import math


def kmeans(points, centroids, steps):
    k = len(centroids)
    for step in range(steps + 1):
        labels = [min(range(k), key=lambda j: math.dist(p, centroids[j])) for p in points]
        if step == steps:
            return [list(c) for c in centroids], labels
        sums = [[0.0] * len(c) for c in centroids]
        counts = [0] * k
        for p, j in zip(points, labels):
            counts[j] += 1
            sums[j] = [s + x for s, x in zip(sums[j], p)]
        centroids = [[s / max(m, 1) for s in row] for row, m in zip(sums, counts)]
