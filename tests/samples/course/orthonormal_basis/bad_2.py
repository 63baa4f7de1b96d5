import numpy as np


def orthonormal_basis(A):
    A = A.astype(float)
    found = []
    for i in range(A.shape[1]):
        original = A[:, i]
        left = original.copy()
        for e in found:
            left -= np.dot(e, original) * e
        if np.linalg.norm(left) > 1e-10 * np.linalg.norm(original):
            found.append(left / np.linalg.norm(left))
    return np.array(found).T
