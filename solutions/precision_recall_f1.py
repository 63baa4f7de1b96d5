import numpy as np


def precision_recall_f1(
    y_true: list[int], y_pred: list[int], k: int
) -> tuple[list[float], list[float], list[float], float]:
    """Return (precision, recall, f1, macro_f1). The first three have a score for each class."""
    confusion = np.zeros((k, k))
    np.add.at(confusion, (y_true, y_pred), 1)
    hits = confusion.diagonal()
    predicted = confusion.sum(axis=0)
    present = confusion.sum(axis=1)
    # Where a count is 0 there are no hits either, so dividing by 1 gives the score of 0.
    precision = hits / np.maximum(predicted, 1)
    recall = hits / np.maximum(present, 1)
    f1 = 2 * hits / np.maximum(predicted + present, 1)
    return precision.tolist(), recall.tolist(), f1.tolist(), float(f1.mean())
