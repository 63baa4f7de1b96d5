from fractions import Fraction


def least_squares(X, y):
    rows = [[Fraction(v) for v in row] + [Fraction(1), Fraction(t)] for row, t in zip(X, y)]
    size = len(X[0]) + 1
    system = [[sum(r[i] * r[j] for r in rows) for j in range(size + 1)] for i in range(size)]
    for col in range(size):
        pivot = system[col][col]
        system[col] = [v / pivot for v in system[col]]
        for other in range(col + 1, size):
            if system[other][col] != 0:
                factor = system[other][col]
                system[other] = [a - factor * b for a, b in zip(system[other], system[col])]
    solution = [float(row[size]) for row in system]
    return solution[:-1], solution[-1]
