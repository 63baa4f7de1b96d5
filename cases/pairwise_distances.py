def inputs(rng):
    def points(count, d):
        digits = None if count < 3 else 1
        return [[round(rng.uniform(-5, 5), digits) for _ in range(d)] for _ in range(count)]

    sizes = [(1, 1, 2), (1, 2, 1), (2, 1, 2), (2, 2, 2), (3, 3, 3), (2, 4, 3), (5, 3, 4), (6, 7, 5)]
    for n, m, d in sizes:
        yield {"A": points(n, d), "B": points(m, d)}
