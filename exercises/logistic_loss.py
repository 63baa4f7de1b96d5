import numpy as np


def logistic_loss(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, l2: float
) -> tuple[float, np.ndarray, float]:
    """Return the penalised mean loss of logistic regression and its gradients: (loss, dw, db)."""
    pass
