import math

def pca_explained_variance_ratio(X, k):
    n = len(X)
    mean_x = sum(x for x, y in X) / n
    mean_y = sum(y for x, y in X) / n
    var_x = sum((x - mean_x) ** 2 for x, y in X) / (n - 1)
    var_y = sum((y - mean_y) ** 2 for x, y in X) / (n - 1)
    cov_xy = sum((x - mean_x) * (y - mean_y) for x, y in X) / (n - 1)
    trace = var_x + var_y
    root = math.sqrt((var_x - var_y) ** 2 + 4 * cov_xy ** 2)
    # quadratic formula
    lambda1 = trace + root / 2
    lambda2 = trace - root / 2
    total = lambda1 + lambda2
    return [lambda1 / total, lambda2 / total][:k]
