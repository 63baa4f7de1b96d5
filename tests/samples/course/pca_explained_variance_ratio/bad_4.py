import numpy as np


def pca_explained_variance_ratio(X, k):
    cov = np.cov(np.array(X), rowvar=False)
    eigvals, eigvecs = np.linalg.eig(cov)
    total = sum(eigvals) + 1e-12
    ratios = []
    for i in range(k):
        ratios.append(float(eigvals[i] / total))
    return ratios
