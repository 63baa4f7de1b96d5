import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    """Turn each row of logits into probabilities that sum to 1, without overflow."""
    scores = np.array(logits, dtype=float)
    shifted = scores - scores.max(axis=1, keepdims=True)
    weights = np.exp(shifted)
    return (weights / weights.sum(axis=1, keepdims=True)).tolist()
