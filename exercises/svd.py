import numpy as np


def svd(A: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (U, s, Vt) with A = U @ diag(s) @ Vt, and s in descending order.

    For an m x n matrix with m >= n, U is m x n, s has n entries, and Vt is n x n.
    """
    pass
