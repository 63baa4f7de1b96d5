import numpy as np


def cross_entropy(
    logits: np.ndarray, labels: np.ndarray, ignore_index: int = -1
) -> tuple[float, np.ndarray]:
    """Return the mean loss over the rows that are not ignored, and its gradient for logits."""
    dlogits = np.zeros(logits.shape)
    rows = np.flatnonzero(labels != ignore_index)
    if len(rows) == 0:
        return 0.0, dlogits

    shifted = logits - logits.max(axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_p[rows, labels[rows]].mean()

    dlogits[rows] = np.exp(log_p[rows])
    dlogits[rows, labels[rows]] -= 1
    return float(loss), dlogits / len(rows)
