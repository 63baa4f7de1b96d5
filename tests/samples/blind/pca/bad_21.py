import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    scaled = (data - np.mean(data, axis=0)) / np.std(data, axis=0)
    cov_mat = np.cov(scaled, rowvar=False)
    eig_vals, eig_vecs = np.linalg.eig(cov_mat)
    sorted_idx = np.argsort(eig_vals)[::-1]
    eig_vecs = eig_vecs[sorted_idx]
    return np.round(eig_vecs[:, :k], 4)
