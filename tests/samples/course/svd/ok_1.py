import numpy as np


def svd(A):
    A = np.asarray(A, dtype=float)
    w, V = np.linalg.eigh(A.T @ A)
    s = np.sqrt(w[::-1])
    V = V[:, ::-1]
    return A @ V / s, s, V.T
