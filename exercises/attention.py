import numpy as np


def attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    """Return, for each query, a weighted mean of the values whose keys it may see."""
    pass
