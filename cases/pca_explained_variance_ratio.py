import math


def inputs(rng):
    for number, n in enumerate([3, 3, 3, 3, 4, 4, 5, 5, 6, 8, 8, 10, 12, 15, 20, 30]):
        while True:
            if number < 8:
                X = [[rng.randint(0, 9), rng.randint(0, 9)] for _ in range(n)]
            else:
                slope, scale = rng.uniform(-1, 1), rng.choice([0.5, 2, 20])
                xs = [rng.gauss(3, 2) for _ in range(n)]
                X = [[round(x * scale, 2), round(rng.gauss(slope * x, 1) * scale, 2)] for x in xs]
            xx, xy, yy = scatter(X)
            # Near a tie the textbook quadratic loses digits, and a right answer could fail.
            apart = math.hypot(xx - yy, 2 * xy) > 0.1 * (xx + yy)
            if apart and min(xx, yy, abs(xy)) > 0.1:
                break
        # Both orders of column variance occur with both values of k.
        if (xx > yy) == (number % 4 < 2):
            X = [row[::-1] for row in X]
        yield {"X": X, "k": 1 + number % 2}


def scatter(X):
    mx, my = (sum(column) / len(X) for column in zip(*X, strict=True))
    u, v = [x - mx for x, _ in X], [y - my for _, y in X]
    return [sum(a * b for a, b in zip(p, q, strict=True)) for p, q in ((u, u), (u, v), (v, v))]
