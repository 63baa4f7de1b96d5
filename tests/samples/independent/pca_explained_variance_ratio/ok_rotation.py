import math


def center(col):
    m = sum(col) / len(col)
    return [v - m for v in col]

def dot(u, v):
    return sum(a * b for a, b in zip(u, v))

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    x, y = (center(c) for c in zip(*X))
    a, b, d = dot(x, x), dot(x, y), dot(y, y)
    # a single Jacobi rotation diagonalises a 2x2
    t = 0.5 * math.atan2(2 * b, a - d)
    c, s = math.cos(t), math.sin(t)
    eig = [c * c * a + 2 * s * c * b + s * s * d, s * s * a - 2 * s * c * b + c * c * d]
    eig.sort(reverse=True)
    return [e / sum(eig) for e in eig[:k]]
