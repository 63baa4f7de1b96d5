import numpy as np
from bikes import load_rentals

PENALTIES = [0.01, 0.1, 1, 10, 100]  # given


def add_bias(X: np.ndarray) -> np.ndarray:
    """Return X with a column of ones in front."""
    return np.column_stack([np.ones(len(X)), X])


def fit(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return the ridge weights, with the bias first. The bias is not penalized."""
    A = add_bias(X)
    ridge = penalty * np.eye(A.shape[1])
    ridge[0, 0] = 0
    return np.linalg.solve(A.T @ A + ridge, A.T @ y)


def validation_error(X: np.ndarray, y: np.ndarray, penalty: float, n_train: int) -> float:
    """Fit on the first n_train rows, and return the mean squared error on the rest."""
    weights = fit(X[:n_train], y[:n_train], penalty)
    residuals = add_bias(X[n_train:]) @ weights - y[n_train:]
    return np.mean(residuals**2)


weather, rentals = load_rentals()  # given
best_penalty = min(PENALTIES, key=lambda penalty: validation_error(weather, rentals, penalty, 8))
