import math

def pca_explained_variance_ratio(X, k):
    n = len(X)
    means = [sum(col) / n for col in zip(*X)]
    Z = [[v - m for v, m in zip(row, means)] for row in X]
    C = [[sum(z[i] * z[j] for z in Z) / (n - 1) for j in (0, 1)] for i in (0, 1)]
    v = [1.0, 1.0]
    for _ in range(200000):
        w = [C[0][0] * v[0] + C[0][1] * v[1], C[1][0] * v[0] + C[1][1] * v[1]]
        top = math.hypot(*w)
        w = [w[0] / top, w[1] / top]
        if math.dist(v, w) < 1e-13:
            break
        v = w
    total = C[0][0] + C[1][1]
    return [top / total, (total - top) / total][:k]
