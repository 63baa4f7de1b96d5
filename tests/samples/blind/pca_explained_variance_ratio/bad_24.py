import math

def pca_explained_variance_ratio(X, k):
    n = len(X)
    m1 = sum(row[0] for row in X) / n
    m2 = sum(row[0] for row in X) / n
    c1 = [row[0] - m1 for row in X]
    c2 = [row[1] - m2 for row in X]
    v1 = sum(a * a for a in c1) / (n - 1)
    v2 = sum(b * b for b in c2) / (n - 1)
    cv = sum(a * b for a, b in zip(c1, c2)) / (n - 1)
    delta = math.sqrt((v1 - v2) ** 2 + 4 * cv * cv)
    ans = [(v1 + v2 + delta) / 2, (v1 + v2 - delta) / 2]
    return [a / (v1 + v2) for a in ans][:k]
