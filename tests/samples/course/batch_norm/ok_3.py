import numpy as np


class BatchNorm:
    def __init__(self, num_features, momentum=0.1, eps=1e-5):
        self.gamma, self.running_var = np.ones((2, num_features))
        self.beta, self.running_mean = np.zeros((2, num_features))
        self.rate, self.epsilon = momentum, eps

    def forward(self, x, training):
        rows, columns = x.shape
        if training and rows == 1:
            raise ValueError("cannot train on one row")
        centre = np.mean(x, axis=0) if training else self.running_mean
        result = x - centre
        spread = np.mean(result ** 2, axis=0) if training else self.running_var
        result /= np.sqrt(spread + self.epsilon)
        result *= self.gamma
        result += self.beta
        if training:
            keep = 1 - self.rate
            unbiased = spread * rows / (rows - 1)
            self.running_mean = keep * self.running_mean + self.rate * centre
            self.running_var = keep * self.running_var + self.rate * unbiased
        return result
