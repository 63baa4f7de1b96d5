def inputs(rng):
    sizes = [(2, 1, 1), (2, 1, 2), (3, 2, 2), (3, 3, 3), (4, 2, 3), (5, 4, 2), (6, 3, 4), (9, 5, 3)]
    for n, m, d in sizes:
        columns = [rng.sample(range(-9, 20), n) for _ in range(d)]
        if d > 2:
            columns[rng.randrange(d)] = [rng.randint(-9, 9)] * n
        yield {
            "train": [list(row) for row in zip(*columns, strict=True)],
            "test": [[round(rng.uniform(-9, 20), 1) for _ in range(d)] for _ in range(m)],
        }
