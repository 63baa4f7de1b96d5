import numpy as np


def cross_entropy(
    logits: np.ndarray, labels: np.ndarray, ignore_index: int = -1
) -> tuple[float, np.ndarray]:
    """Return the mean loss over the rows that are not ignored, and its gradient for logits."""
    pass
