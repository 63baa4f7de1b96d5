import numpy as np


def svd(A):
    A = np.asarray(A, dtype=float)
    values, V = np.linalg.eigh(A.T @ A)
    V = V[:, ::-1]
    s = np.sqrt(values[::-1])
    U = A @ V / s
    return U, s, V
