import numpy as np


class BatchNorm:
    def __init__(self, num_features, momentum=0.1, eps=1e-5):
        self.momentum = momentum
        self.eps = eps
        self.gamma = np.ones(num_features)
        self.beta = np.zeros(num_features)
        self.running_mean = np.zeros(num_features)
        self.running_var = np.ones(num_features)

    def forward(self, x, training):
        mu = self.running_mean
        sigma2 = self.running_var
        if training:
            if x.shape[0] == 1:
                raise ValueError("only one row")
            mu = np.mean(x, 0)
            sigma2 = np.var(x, 0)
            self.running_mean = self.running_mean * (1 - self.momentum) + mu * self.momentum
            self.running_var = self.running_var * (1 - self.momentum) + sigma2 * self.momentum
        z = (x - mu) / (np.sqrt(sigma2) + self.eps)
        return z * self.gamma + self.beta
