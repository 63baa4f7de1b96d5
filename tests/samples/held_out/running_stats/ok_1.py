import numpy as np


class RunningStats:
    def __init__(self, d):
        self.n = 0
        self.mu = np.zeros(d)
        self.scatter = np.zeros((d, d))

    def update(self, batch):
        m = len(batch)
        if m == 0:
            return
        batch_mean = batch.mean(axis=0)
        C = batch - batch_mean
        delta = batch_mean - self.mu
        total = self.n + m
        self.scatter += C.T @ C + np.outer(delta, delta) * (self.n * m / total)
        self.mu = self.mu + delta * (m / total)
        self.n = total

    def mean(self):
        return self.mu.copy()

    def covariance(self):
        return self.scatter / (self.n - 1)
