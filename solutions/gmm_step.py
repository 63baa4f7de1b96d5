import numpy as np


def gmm_step(
    X: np.ndarray, weights: np.ndarray, means: np.ndarray, variances: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the (weights, means, variances) of a diagonal Gaussian mixture after one EM step.

    X is (n, d), weights is (k,), and means and variances are (k, d).
    """
    # E step, in logarithms. The density's factor of 2 pi is the same for all, and cancels.
    squares = (X[:, None] - means) ** 2
    log_joint = np.log(weights) - (squares / variances + np.log(variances)).sum(axis=2) / 2
    joint = np.exp(log_joint - log_joint.max(axis=1, keepdims=True))
    responsibilities = joint / joint.sum(axis=1, keepdims=True)

    # M step. Each column of shares sums to 1, so these are weighted means.
    counts = responsibilities.sum(axis=0)
    shares = responsibilities / counts
    new_means = shares.T @ X
    new_squares = (X[:, None] - new_means) ** 2
    new_variances = (shares[:, :, None] * new_squares).sum(axis=0)
    return counts / len(X), new_means, new_variances
