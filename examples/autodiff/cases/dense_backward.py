def batches(rng):
    def matrix(rows, columns):
        return [[rng.randint(-3, 3) for _ in range(columns)] for _ in range(rows)]

    for rows, inputs, units in [(1, 1, 2), (2, 3, 1), (3, 2, 4), (5, 4, 3)]:
        # With a bias of a half, no score is 0, where the ReLU has no derivative.
        b = [rng.choice([-0.5, 0.5]) for _ in range(units)]
        x, W = matrix(rows, inputs), matrix(inputs, units)
        yield {"x": x, "W": W, "b": b, "dout": matrix(rows, units)}
