def inputs(rng):
    for n, d in [(1, 2), (1, 3), (2, 2), (2, 3), (3, 3), (3, 2), (4, 5), (5, 4), (6, 10), (8, 6)]:
        digits = None if n < 3 else 2
        offsets = [rng.choice([-2000, 0, 800]) if n > 3 else 0 for _ in range(n)]
        rows = [[round(at + rng.uniform(-4, 4), digits) for _ in range(d)] for at in offsets]
        yield {"logits": rows}
