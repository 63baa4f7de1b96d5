import numpy as np
from numpy.linalg import svd


def pca(data, k):
    Z = (data - data.mean(0)) / data.std(0, ddof=1)
    U, S, Vt = svd(Z, full_matrices=False)
    print("singular values:", S)
    return np.around(Vt[:k].T, decimals=4)
