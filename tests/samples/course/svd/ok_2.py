import numpy as np


def svd(A):
    M = A.astype(np.float64)
    values, vectors = np.linalg.eig(np.dot(M.T, M))
    triples = []
    for i in range(len(values)):
        v = np.real(vectors[:, i])
        image = np.dot(M, v)
        sigma = np.linalg.norm(image)
        triples.append((sigma, image / sigma, v))
    triples.sort(key=lambda t: t[0], reverse=True)
    U = np.column_stack([t[1] for t in triples])
    s = np.array([t[0] for t in triples])
    Vt = np.array([t[2] for t in triples])
    return U, s, Vt
