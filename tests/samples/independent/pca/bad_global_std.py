import numpy as np


def standardize(x):
    return (x - np.mean(x)) / np.std(x)

def pca(data: np.ndarray, k: int) -> np.ndarray:
    w, v = np.linalg.eigh(np.cov(standardize(data), rowvar=False))
    return np.round(v[:, np.argsort(-w)[:k]], 4)
