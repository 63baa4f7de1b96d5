import numpy as np


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    eigs = sorted(np.linalg.eigvalsh(np.cov(np.transpose(X))), reverse=True)
    total_var = sum(eigs)
    return [float(e / total_var) for e in eigs]
