import numpy as np


def logistic_loss(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, l2: float
) -> tuple[float, np.ndarray, float]:
    """Return the penalised mean loss of logistic regression and its gradients: (loss, dw, db)."""
    z = X @ w + b
    # logaddexp(0, t) is log(1 + exp(t)), without the overflow.
    log_p, log_not_p = -np.logaddexp(0, -z), -np.logaddexp(0, z)
    loss = -np.mean(y * log_p + (1 - y) * log_not_p) + l2 / 2 * (w @ w)
    dz = (np.exp(log_p) - y) / len(y)
    return float(loss), X.T @ dz + l2 * w, float(dz.sum())
