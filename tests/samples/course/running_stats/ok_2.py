import numpy as np


class RunningStats:
    def __init__(self, d):
        self.count = 0
        self.origin = None
        self.avg = np.zeros(d)
        self.m2 = np.zeros((d, d))

    def update(self, batch):
        for row in batch:
            if self.origin is None:
                self.origin = row.copy()
            x = row - self.origin
            self.count += 1
            before = x - self.avg
            self.avg += before / self.count
            self.m2 += np.outer(before, x - self.avg)

    def mean(self):
        return self.origin + self.avg

    def covariance(self):
        return self.m2 / (self.count - 1)
