def inputs(rng):
    def table(rows, d, low, high):
        return [[round(rng.uniform(low, high), 1) for _ in range(d)] for _ in range(rows)]

    sizes = [(2, 1, 1), (3, 1, 2), (3, 2, 2), (3, 3, 3), (5, 2, 3), (6, 3, 2), (8, 1, 4), (9, 4, 3)]
    for n, d, k in sizes:
        # Wide, overlapping components all get a real share of the points.
        parts = [rng.randint(1, 4) for _ in range(k)]
        yield {
            "X": table(n, d, -3, 3),
            "weights": [part / sum(parts) for part in parts],
            "means": table(k, d, -1.5, 1.5),
            "variances": table(k, d, 1.5, 4),
        }
