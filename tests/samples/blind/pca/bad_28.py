import numpy as np


def pca(data, k):
    # step 1
    data_std = (data - np.mean(data, axis=0)) / np.std(data, axis=0)
    # step 2
    covariance_matrix = np.cov(data, rowvar=False)
    # step 3
    eigenvalues, eigenvectors = np.linalg.eig(covariance_matrix)
    idx = eigenvalues.argsort()[::-1]
    eigenvectors = eigenvectors[:, idx]
    return np.round(eigenvectors[:, :k], 4)
