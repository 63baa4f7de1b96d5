import numpy as np


def multi_head(
    x: np.ndarray,
    Wq: np.ndarray,
    Wk: np.ndarray,
    Wv: np.ndarray,
    Wo: np.ndarray,
    heads: int,
    kv_heads: int,
) -> np.ndarray:
    """Return the self-attention of x, where groups of query heads share keys and values."""
    group = heads // kv_heads
    Q = split(x @ Wq, heads)
    K = split(x @ Wk, kv_heads).repeat(group, axis=1)
    V = split(x @ Wv, kv_heads).repeat(group, axis=1)

    scores = Q @ K.swapaxes(2, 3) / np.sqrt(Q.shape[3])
    weights = np.exp(scores - scores.max(axis=3, keepdims=True))
    weights /= weights.sum(axis=3, keepdims=True)
    return merge(weights @ V) @ Wo


def split(x: np.ndarray, heads: int) -> np.ndarray:
    """Turn (batch, n, heads * d) into (batch, heads, n, d)."""
    batch, n, width = x.shape
    return x.reshape(batch, n, heads, width // heads).swapaxes(1, 2)


def merge(x: np.ndarray) -> np.ndarray:
    """Turn (batch, heads, n, d) into (batch, n, heads * d)."""
    batch, heads, n, d = x.shape
    return x.swapaxes(1, 2).reshape(batch, n, heads * d)
