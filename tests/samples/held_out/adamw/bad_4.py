import numpy as np


class AdamW:
    def __init__(self, params, lr=0.001, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01):
        self.state = [{"p": p, "m": 0.0, "v": 0.0} for p in params]
        self.options = (lr, betas, eps, weight_decay)
        self.calls = 0

    def step(self, grads):
        lr, (b1, b2), eps, wd = self.options
        self.calls += 1
        for s, g in zip(self.state, grads):
            p = s["p"]
            s["m"] = b1 * s["m"] + (1 - b1) * g
            s["v"] = b2 * s["v"] + (1 - b2) * g * g
            denom = np.sqrt(s["v"] / (1 - b2**self.calls)) + eps
            p -= lr / (1 - b1**self.calls) * s["m"] / denom
            p *= 1 - lr * wd
