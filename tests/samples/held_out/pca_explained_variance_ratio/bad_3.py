import numpy as np


def pca_explained_variance_ratio(X, k):
    data = np.array(X, dtype=float)
    C = data - data.mean(axis=0)
    S = C.T @ C / (len(data) - 1)
    values = np.linalg.eigvalsh(S)[::-1]
    top = values[:k]
    return (top / top.sum()).tolist()
