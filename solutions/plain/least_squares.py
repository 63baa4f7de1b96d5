def least_squares(X: list[list[float]], y: list[float]) -> tuple[list[float], float]:
    samples = [[*row, 1.0, target] for row, target in zip(X, y, strict=True)]
    n = len(X[0]) + 1
    system = [[sum(s[i] * s[j] for s in samples) for j in range(n + 1)] for i in range(n)]
    # The normal equations are positive definite, so elimination needs no pivoting.
    for i in range(n):
        system[i] = [entry / system[i][i] for entry in system[i]]
        for other in set(range(n)) - {i}:
            factor = system[other][i]
            system[other] = [a - factor * b for a, b in zip(system[other], system[i], strict=True)]
    *weights, intercept = (row[-1] for row in system)
    return weights, intercept
