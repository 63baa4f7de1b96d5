import math
import numpy as np


def jacobi(A):
    d = len(A)
    V = np.eye(d)
    for sweep in range(30):
        if np.abs(np.triu(A, 1)).max() < 1e-13:
            break
        for p in range(d):
            for q in range(p + 1, d):
                t = 0.5 * math.atan2(2 * A[p, q], A[p, p] - A[q, q])
                J = np.eye(d)
                J[p, p] = J[q, q] = math.cos(t)
                J[q, p] = math.sin(t)
                J[p, q] = -math.sin(t)
                A = J.T @ A @ J
                V = V @ J
    return np.diag(A), V

def pca(data: np.ndarray, k: int) -> np.ndarray:
    Z = (data - data.mean(axis=0)) / data.std(axis=0)
    lam, V = jacobi(np.cov(Z.T))
    return np.round(V[:, np.argsort(-lam)[:k]], 4)
