import numpy as np


def pca_explained_variance_ratio(X, k):
    c = np.cov(np.array(X).T)
    w, v = np.linalg.eig(c)
    ratios = w / w.sum()
    return ratios[:k].tolist()
