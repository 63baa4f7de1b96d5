import numpy as np


def orthonormal_basis(A):
    basis = []
    for column in np.array(A, dtype=float).T:
        peak = np.abs(column).max()
        if peak == 0:
            continue
        v = column / peak
        length = np.linalg.norm(v)
        for _ in range(2):
            for q in basis:
                v = v - (q @ v) * q
        rest = np.linalg.norm(v)
        if rest > 1e-10 * length:
            basis.append(v / rest)
    return np.array(basis)
