import numpy as np


def summarize(rows):
    center = np.mean(rows, axis=0)
    return len(rows), center, np.einsum("ni,nj->ij", rows - center, rows - center)


def merge(a, b):
    (n, mean_a, s_a), (m, mean_b, s_b) = a, b
    gap = mean_b - mean_a
    between = gap[:, None] * gap * (n * m / (n + m))
    return n + m, (n * mean_a + m * mean_b) / (n + m), s_a + s_b + between


class RunningStats:
    def __init__(self, d):
        self.state = (0, np.zeros(d), np.zeros((d, d)))

    def update(self, batch):
        if batch.shape[0] > 0:
            self.state = merge(self.state, summarize(batch))

    def mean(self):
        return np.array(self.state[1])

    def covariance(self):
        n, _, scatter = self.state
        scatter /= n - 1
        return scatter
