import numpy as np


def gmm_step(
    X: np.ndarray, weights: np.ndarray, means: np.ndarray, variances: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the (weights, means, variances) of a diagonal Gaussian mixture after one EM step.

    X is (n, d), weights is (k,), and means and variances are (k, d).
    """
    pass
