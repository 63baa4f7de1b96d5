import numpy as np


def svd(A):
    A = np.asarray(A, dtype=float)
    values, V = np.linalg.eigh(A.T @ A)
    s = np.sqrt(values[::-1])
    U = A @ V / s
    return U, s, V.T
