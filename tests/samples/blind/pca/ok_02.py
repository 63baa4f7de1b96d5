import numpy as np


def jacobi(A):
    d = len(A)
    V = np.eye(d)
    for _ in range(30):
        if np.abs(A - np.diag(np.diag(A))).max() < 1e-13:
            break
        for p in range(d):
            for q in range(p + 1, d):
                t = 0.5 * np.arctan2(2 * A[p, q], A[p, p] - A[q, q])
                R = np.eye(d)
                R[p, p] = R[q, q] = np.cos(t)
                R[q, p], R[p, q] = np.sin(t), -np.sin(t)
                A, V = R.T @ A @ R, V @ R
    return np.diag(A), V

def pca(data, k):
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    w, V = jacobi(np.cov(Z.T))
    return np.round(V[:, np.argsort(-w)[:k]], 4)
