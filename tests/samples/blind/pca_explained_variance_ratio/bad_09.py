import math

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    avg = [sum(row[j] for row in X) / n for j in (0, 1)]
    centered = [[row[0] - avg[0], row[1] - avg[1]] for row in X]
    a = sum(row[0] * row[0] for row in X) / (n - 1)
    b = sum(row[0] * row[1] for row in X) / (n - 1)
    c = sum(row[1] * row[1] for row in X) / (n - 1)
    h = math.sqrt(((a - c) / 2) ** 2 + b * b)
    eig = [(a + c) / 2 + h, (a + c) / 2 - h]
    return [e / (a + c) for e in eig[:k]]
