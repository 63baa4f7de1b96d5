def inputs(rng):
    for size in range(1, 5):
        yield {"v": [rng.randint(1, 9) for _ in range(size)]}
