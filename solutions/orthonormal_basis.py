import numpy as np


def orthonormal_basis(A: np.ndarray) -> np.ndarray:
    """Return an (m, r) array of orthonormal columns with the same span as the columns of A.

    A is (m, n), and r is its rank.
    """
    basis: list[np.ndarray] = []
    for column in A.T:
        rest = column
        for q in basis:
            # Projecting what is left, not the column, also removes earlier rounding errors.
            rest = rest - (q @ rest) * q
        length = np.linalg.norm(rest)
        if length > 1e-10 * np.linalg.norm(column):
            basis.append(rest / length)
    return np.column_stack(basis)
