def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    n = len(X)
    variances = []
    for col in zip(*X):
        m = sum(col) / n
        variances.append(sum((v - m) ** 2 for v in col) / (n - 1))
    variances.sort(reverse=True)
    return [v / sum(variances) for v in variances[:k]]
