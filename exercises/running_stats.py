import numpy as np


class RunningStats:
    """The mean and covariance of all the rows seen so far, without keeping the rows."""

    def __init__(self, d: int) -> None:
        """Start with no rows, for data that has d features."""
        pass

    def update(self, batch: np.ndarray) -> None:
        """Take in an (m, d) batch of rows. m may be 0."""
        pass

    def mean(self) -> np.ndarray:
        """Return the (d,) mean of the rows so far."""
        pass

    def covariance(self) -> np.ndarray:
        """Return the (d, d) sample covariance of the rows so far, which divides by n - 1."""
        pass
