import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    B = data - data.mean(axis=0)
    C = B.T.dot(B) / (B.shape[0] - 1)
    print("C =", C)
    _, V = np.linalg.eig(C)
    return np.round(V[:, 0:k], 4)
