import numpy as np


def svd(A):
    A = np.array(A, dtype=float)
    m, n = A.shape
    lam, V = np.linalg.eig(A.T @ A)
    s = np.sqrt(lam)
    U = np.zeros((m, n))
    for i in range(n):
        U[:, i] = A @ V[:, i] / s[i]
    return U, s, V.T
