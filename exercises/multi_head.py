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
    pass
