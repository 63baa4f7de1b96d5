import numpy as np


def pca(data, k):
    Z = (data - data.mean(0)) / data.std(0, ddof=1)
    Vt = np.linalg.svd(Z)[2]
    return Vt[:k].T.round(4)
