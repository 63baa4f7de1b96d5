import numpy as np


def attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    """Return, for each query, a weighted mean of the values whose keys it may see."""
    scores = Q @ K.swapaxes(-1, -2) / np.sqrt(Q.shape[-1])
    if mask is not None:
        scores = np.where(mask, scores, -np.inf)

    # A query that sees nothing has no maximum to shift by, and no total to divide by.
    top = scores.max(axis=-1, keepdims=True)
    sees_nothing = np.isneginf(top)
    weights = np.exp(scores - np.where(sees_nothing, 0, top))
    totals = np.where(sees_nothing, 1, weights.sum(axis=-1, keepdims=True))
    return (weights / totals) @ V
