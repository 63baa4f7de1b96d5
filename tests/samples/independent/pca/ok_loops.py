import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    n, m = data.shape
    z = np.zeros((n, m))
    for j in range(m):
        z[:, j] = (data[:, j] - data[:, j].mean()) / data[:, j].std()
    c = np.zeros((m, m))
    for i in range(m):
        for j in range(m):
            c[i][j] = sum(z[:, i] * z[:, j]) / (n - 1)
    w, v = np.linalg.eigh(c)
    out = np.zeros((m, k))
    for j in range(k):
        out[:, j] = v[:, m - 1 - j]
    return np.round(out, 4)
