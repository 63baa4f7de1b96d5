import math

import numpy as np


class AdamW:
    def __init__(self, params, lr=0.001, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01):
        self.params = list(params)
        self.lr, self.betas = lr, betas
        self.eps, self.decay = eps, weight_decay
        self.averages = {}
        self.calls = 0

    def step(self, grads):
        self.calls += 1
        a, b = self.betas
        for number, param in enumerate(self.params):
            for index in np.ndindex(param.shape):
                key = (number, index)
                g = float(grads[number][index]) + self.decay * param[index]
                first, second = self.averages.get(key, (0.0, 0.0))
                first = a * first + (1 - a) * g
                second = b * second + (1 - b) * g * g
                self.averages[key] = (first, second)
                top = first / (1 - a ** self.calls)
                bottom = math.sqrt(second / (1 - b ** self.calls)) + self.eps
                old = param[index]
                param[index] = old - self.lr * top / bottom
