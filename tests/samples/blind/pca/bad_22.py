import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    val, vec = np.linalg.eigh(np.cov(Z.T))
    pcs = []
    for i in np.argsort(val)[::-1][:k]:
        pcs.append(vec[:, i])
    return np.round(np.array(pcs), 4)
