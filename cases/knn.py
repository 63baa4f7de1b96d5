import math


def inputs(rng):
    def points(count, d):
        return [[round(rng.uniform(-5, 5), 1) for _ in range(d)] for _ in range(count)]

    sizes = [(2, 1, 1), (3, 2, 1), (4, 1, 3), (5, 2, 2), (6, 2, 3), (8, 3, 4), (9, 2, 5), (9, 4, 3)]
    for n, d, k in sizes:
        X, queries = points(n, d), points(n // 2, d)
        while any(near_tie(X, query, k) for query in queries):
            X, queries = points(n, d), points(n // 2, d)
        classes = rng.sample(range(-3, 10), 3)
        yield {"X": X, "y": rng.choices(classes, k=n), "queries": queries, "k": k}


def near_tie(X, query, k):
    """Whether rounding could decide which point is the last of the k nearest."""
    distances = sorted(math.dist(query, row) for row in X)
    return distances[k] - distances[k - 1] < 1e-3
