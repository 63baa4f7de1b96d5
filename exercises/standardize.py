import numpy as np


def standardize(train: np.ndarray, test: np.ndarray) -> np.ndarray:
    """Return test, with each column scaled by the mean and deviation that it has in train.

    train is (n, d) and test is (m, d). A column that is constant in train is only centered.
    """
    pass
