import numpy as np


class RunningStats:
    """The mean and covariance of all the rows seen so far, without keeping the rows."""

    def __init__(self, d: int) -> None:
        """Start with no rows, for data that has d features."""
        self._count = 0
        self._mean = np.zeros(d)
        self._scatter = np.zeros((d, d))

    def update(self, batch: np.ndarray) -> None:
        """Take in an (m, d) batch of rows. m may be 0."""
        size = len(batch)
        if size == 0:
            return
        batch_mean = batch.mean(axis=0)
        centered = batch - batch_mean
        delta = batch_mean - self._mean
        share = size / (self._count + size)
        # The scatter within the batch, and that between the batch and the earlier rows.
        self._scatter += centered.T @ centered + self._count * share * np.outer(delta, delta)
        self._mean += share * delta
        self._count += size

    def mean(self) -> np.ndarray:
        """Return the (d,) mean of the rows so far."""
        return self._mean.copy()

    def covariance(self) -> np.ndarray:
        """Return the (d, d) sample covariance of the rows so far, which divides by n - 1."""
        return self._scatter / (self._count - 1)
