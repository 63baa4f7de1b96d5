import numpy as np


def precision_recall_f1(
    y_true: list[int], y_pred: list[int], k: int
) -> tuple[list[float], list[float], list[float], float]:
    """Return (precision, recall, f1, macro_f1). The first three have a score for each class."""
    pass
