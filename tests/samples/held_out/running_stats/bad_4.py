import numpy as np


class RunningStats:
    def __init__(self, d):
        self._count = 0
        self._mean = np.zeros(d)
        self._m2 = np.zeros((d, d))

    def update(self, batch):
        for row in batch:
            self._count += 1
            before = row - self._mean
            self._mean = self._mean + before / self._count
            after = row - self._mean
            self._m2 += np.outer(after, after)

    def mean(self):
        return self._mean

    def covariance(self):
        cov = self._m2 / self._count
        return cov
