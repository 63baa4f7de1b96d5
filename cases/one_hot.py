def inputs(rng):
    for n, k in [(1, 2), (2, 2), (2, 3), (3, 2), (3, 3), (4, 6), (6, 3), (7, 7), (12, 5)]:
        yield {"labels": [rng.randrange(k) for _ in range(n)], "k": k}
