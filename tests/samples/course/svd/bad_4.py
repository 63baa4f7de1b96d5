import numpy as np


def sorted_eigen(S):
    w, V = np.linalg.eigh(S)
    return w[::-1], V[:, ::-1]


def svd(A):
    X = np.asarray(A, float)
    s, V = sorted_eigen(X.T @ X)
    U = X @ V
    U /= np.linalg.norm(U, axis=0)
    return U, s, V
