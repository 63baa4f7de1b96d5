def inputs(rng):
    sizes = [(2, 1, 1), (3, 1, 2), (3, 2, 2), (3, 3, 3), (4, 2, 5), (6, 3, 2), (8, 4, 4), (9, 2, 3)]
    for n, d, k in sizes:
        digits = None if n < 4 else 1
        yield {
            "X": [[round(rng.uniform(-9, 9), digits) for _ in range(d)] for _ in range(n)],
            "labels": [rng.randrange(k) for _ in range(n)],
            "k": k,
        }
