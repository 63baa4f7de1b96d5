import numpy as np


def pca_explained_variance_ratio(X, k):
    values, vectors = np.linalg.eigh(np.cov(np.transpose(X)))
    total_var = values.sum()
    largest = values[:k][::-1]
    return [float(x) / float(total_var) for x in largest]
