import numpy as np


def svd(A):
    A = A.astype(float)
    eigvals, eigvecs = np.linalg.eigh(np.dot(A.T, A))
    us, ss, vs = [], [], []
    for i in np.argsort(-eigvals):
        v = eigvecs[i]
        sigma = np.sqrt(eigvals[i])
        us.append(np.dot(A, v) / sigma)
        ss.append(sigma)
        vs.append(v)
    return np.column_stack(us), np.array(ss), np.array(vs)
