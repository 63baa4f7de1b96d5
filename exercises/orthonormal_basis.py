import numpy as np


def orthonormal_basis(A: np.ndarray) -> np.ndarray:
    """Return an (m, r) array of orthonormal columns with the same span as the columns of A.

    A is (m, n), and r is its rank.
    """
    pass
