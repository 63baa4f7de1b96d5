def inputs(rng):
    for d, count in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 3), (3, 5), (4, 6)]:
        sizes = [rng.randint(2, 4)] + [rng.randint(0, 4) for _ in range(count - 1)]
        rng.shuffle(sizes)
        batches = [[[rng.randint(-9, 9) for _ in range(d)] for _ in range(m)] for m in sizes]
        yield {"d": d, "batches": batches}
