import math

# Points, dimensions, clusters and steps.
SIZES = [(4, 1, 2, 1), (4, 2, 2, 1), (5, 2, 2, 2), (6, 2, 2, 1), (8, 2, 3, 2), (10, 2, 3, 1)]
SIZES += [(12, 3, 3, 3), (20, 2, 4, 2), (25, 4, 3, 4), (30, 2, 4, 10)]


def inputs(rng):
    for n, d, k, steps in SIZES:
        digits = None if n < 10 else 2
        while True:
            points = [[round(rng.uniform(0, 12), digits) for _ in range(d)] for _ in range(n)]
            centroids = [list(point) for point in rng.sample(points, k)]
            if is_clear(points, centroids, steps):
                yield {"points": points, "centroids": centroids, "steps": steps}
                break


def is_clear(points, centroids, steps):
    """Whether no point is ever so near a tie that rounding could decide its cluster."""
    for _ in range(steps + 1):
        clusters = [[] for _ in centroids]
        for point in points:
            first, second = sorted((math.dist(point, c), j) for j, c in enumerate(centroids))[:2]
            if second[0] - first[0] < 1e-3:
                return False
            clusters[first[1]].append(point)
        if not all(clusters):
            return False
        centroids = [[sum(x) / len(c) for x in zip(*c, strict=True)] for c in clusters]
    return True
