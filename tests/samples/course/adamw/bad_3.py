import numpy as np


class AdamW:
    def __init__(self, params, lr=0.001, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01):
        self.state = [(p, np.zeros(p.shape), np.zeros(p.shape)) for p in params]
        self.config = lr, betas, eps, weight_decay
        self.power1 = self.power2 = 1.0

    def step(self, grads):
        lr, (b1, b2), eps, decay = self.config
        self.power1 *= b1
        self.power2 *= b2
        for (p, m, v), g in zip(self.state, grads):
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g * g
            denom = np.sqrt(v / (1 - self.power2)) + eps
            p *= 1 - lr * decay
            p -= lr / (1 - self.power1) * m / denom
