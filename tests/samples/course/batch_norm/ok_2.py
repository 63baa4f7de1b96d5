import numpy as np


class BatchNorm:
    def __init__(self, num_features, momentum=0.1, eps=1e-5):
        self.momentum = momentum
        self.eps = eps
        self.gamma = np.ones(num_features)
        self.beta = np.zeros(num_features)
        self.running_mean = np.zeros(num_features)
        self.running_var = np.ones(num_features)

    def _blend(self, old, new):
        return old + self.momentum * (new - old)

    def _apply(self, centred, var):
        scale = self.gamma * (var + self.eps) ** -0.5
        return centred * scale + self.beta

    def forward(self, x, training):
        if not training:
            return self._apply(x - self.running_mean, self.running_var)
        n = x.shape[0]
        if n <= 1:
            raise ValueError("batch too small")
        mu = x.sum(0) / n
        centred = x - mu
        squares = np.einsum("ij,ij->j", centred, centred)
        self.running_mean = self._blend(self.running_mean, mu)
        self.running_var = self._blend(self.running_var, squares / (n - 1))
        return self._apply(centred, squares / n)
