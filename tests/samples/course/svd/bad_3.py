import numpy as np


def svd(A):
    B = A.astype(float)
    w, vecs = np.linalg.eigh(B.T.dot(B))
    s = np.flip(w) ** 0.5
    Vt = np.flipud(vecs.T)
    U = np.zeros_like(A)
    for j, (sigma, v) in enumerate(zip(s, Vt)):
        U[:, j] = B.dot(v) / sigma
    return U, s, Vt
