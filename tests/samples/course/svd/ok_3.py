import numpy as np


def svd(A):
    # The positive eigenvalues of [[0, R], [R^T, 0]] are the singular values.
    Q, R = np.linalg.qr(np.array(A, dtype=float))
    n = R.shape[1]
    zero = np.zeros((n, n))
    w, Z = np.linalg.eigh(np.block([[zero, R], [R.T, zero]]))
    top = np.argsort(-w)[:n]
    Z = Z[:, top] * np.sqrt(2)
    return Q @ Z[:n], w[top], Z[n:].T
