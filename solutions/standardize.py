import numpy as np


def standardize(train: np.ndarray, test: np.ndarray) -> np.ndarray:
    """Return test, with each column scaled by the mean and deviation that it has in train.

    train is (n, d) and test is (m, d). A column that is constant in train is only centered.
    """
    # Rounding can leave a constant column with a deviation just above 0, so ask the values.
    constant = train.min(axis=0) == train.max(axis=0)
    scale = np.where(constant, 1, train.std(axis=0))
    return (test - train.mean(axis=0)) / scale
