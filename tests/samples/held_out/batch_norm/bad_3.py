import numpy as np


class BatchNorm:
    def __init__(self, num_features, momentum=0.1, eps=1e-5):
        self.gamma, self.running_var = np.ones(num_features), np.ones(num_features)
        self.beta, self.running_mean = np.zeros(num_features), np.zeros(num_features)
        self.m = momentum
        self.eps = eps

    def forward(self, x, training):
        if not training:
            z = (x - self.running_mean) / np.sqrt(self.running_var + self.eps)
            return z
        n = x.shape[0]
        if n == 1:
            raise ValueError("only one row")
        mu = np.sum(x, axis=0) / n
        v = np.sum((x - mu) ** 2, axis=0) / n
        unbiased = v * n / (n - 1)
        self.running_mean = (1 - self.m) * self.running_mean + self.m * mu
        self.running_var = (1 - self.m) * self.running_var + self.m * unbiased
        z = (x - mu) / np.sqrt(v + self.eps)
        return z * self.gamma + self.beta
