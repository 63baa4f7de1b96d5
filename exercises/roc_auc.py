import numpy as np


def roc_auc(labels: list[int], scores: list[float]) -> float:
    """Return the chance that a random positive outscores a random negative. A tie counts a half."""
    pass
