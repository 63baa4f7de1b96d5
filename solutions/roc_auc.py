import numpy as np


def roc_auc(labels: list[int], scores: list[float]) -> float:
    """Return the chance that a random positive outscores a random negative. A tie counts a half."""
    values = np.array(scores)
    is_positive = np.array(labels) == 1
    positives, negatives = values[is_positive], np.sort(values[~is_positive])
    below = np.searchsorted(negatives, positives, side="left")
    below_or_tied = np.searchsorted(negatives, positives, side="right")
    wins = (below + below_or_tied).sum() / 2
    return float(wins / (len(positives) * len(negatives)))
