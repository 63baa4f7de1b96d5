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
        return (1 - self.momentum) * old + self.momentum * new

    def forward(self, x, training):
        if training:
            if len(x) < 2:
                raise ValueError("training needs at least two rows")
            mean, var = x.mean(axis=0), x.var(axis=0)
            self.running_mean = self._blend(self.running_mean, mean)
            self.running_var = self._blend(self.running_var, var)
        else:
            mean, var = self.running_mean, self.running_var
        return self.gamma * (x - mean) / np.sqrt(var + self.eps) + self.beta
