from statistics import variance


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    variances = sorted((variance(col) for col in zip(*X)), reverse=True)
    return [v / sum(variances) for v in variances[:k]]
