import numpy as np


class MyPCA:
    def __init__(self, n_components):
        self.n_components = n_components

    def fit(self, X):
        X = np.array(X, dtype=float)
        X -= X.mean(axis=0)
        X /= X.std(axis=0) + 1e-8
        w, v = np.linalg.eigh(X.T @ X / len(X))
        self.components_ = v[:, np.argsort(-w)[:self.n_components]]
        return self

def pca(data: np.ndarray, k: int) -> np.ndarray:
    return np.round(MyPCA(k).fit(data).components_, 4)
