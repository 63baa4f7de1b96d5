def inputs(rng):
    for n, k in [(2, 2), (3, 2), (4, 2), (4, 3), (6, 3), (7, 5), (10, 3), (14, 4), (20, 6)]:
        y_true = [rng.randrange(k) for _ in range(n)]
        y_pred = [label if rng.random() < 0.4 else rng.randrange(k) for label in y_true]
        yield {"y_true": y_true, "y_pred": y_pred, "k": k}
