import numpy as np
from bikes import load_rentals

PENALTIES = [0.01, 0.1, 1, 10, 100]


def add_bias(X: np.ndarray) -> np.ndarray:
    """Return X with a column of ones in front."""
    pass


def fit(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return the ridge weights, with the bias first. The bias is not penalized."""
    pass


def validation_error(X: np.ndarray, y: np.ndarray, penalty: float, n_train: int) -> float:
    """Fit on the first n_train rows, and return the mean squared error on the rest."""
    pass


weather, rentals = load_rentals()
best_penalty = ...
