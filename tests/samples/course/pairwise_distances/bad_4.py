import numpy as np


def pairwise_distances(A, B):
    n, d = A.shape
    m = B.shape[0]
    differences = A.reshape(n, 1, d) - B.reshape(1, m, d)
    squares = np.square(differences)
    totals = np.sum(squares, axis=2)
    return np.sqrt(totals)
