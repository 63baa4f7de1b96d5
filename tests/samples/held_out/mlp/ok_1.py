import numpy as np


class MLP:
    def __init__(self, W1, b1, W2, b2):
        self.W1, self.b1 = W1.copy(), b1.copy()
        self.W2, self.b2 = W2.copy(), b2.copy()

    def _hidden(self, X):
        return np.tanh(X @ self.W1 + self.b1)

    def predict(self, X):
        return self._hidden(X) @ self.W2 + self.b2

    def step(self, X, Y, lr):
        H = self._hidden(X)
        error = H @ self.W2 + self.b2 - Y
        d_out = 2 * error / error.size
        d_pre = (d_out @ self.W2.T) * (1 - H ** 2)
        grads = [X.T @ d_pre, d_pre.sum(axis=0), H.T @ d_out, d_out.sum(axis=0)]
        for param, grad in zip([self.W1, self.b1, self.W2, self.b2], grads):
            param -= lr * grad
        return float(np.mean(error ** 2))
