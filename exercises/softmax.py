import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    """Turn each row of logits into probabilities that sum to 1, without overflow."""
    pass
