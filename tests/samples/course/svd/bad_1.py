import numpy as np


def svd(A):
    A = A.astype(float)
    eigenvalues, eigenvectors = np.linalg.eigh(A.T @ A)
    order = np.argsort(eigenvalues)[::-1]
    s = np.sqrt(eigenvalues[order])
    V = eigenvectors[order]
    U = A @ V @ np.diag(1 / s)
    return U, s, V.T
