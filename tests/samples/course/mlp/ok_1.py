import numpy as np


class MLP:
    def __init__(self, W1, b1, W2, b2):
        self.W1, self.b1, self.W2, self.b2 = W1, b1, W2, b2

    def predict(self, X):
        return np.tanh(X @ self.W1 + self.b1) @ self.W2 + self.b2

    def step(self, X, Y, lr):
        h = np.tanh(X @ self.W1 + self.b1)
        err = h @ self.W2 + self.b2 - Y
        dout = 2 * err / err.size
        dz = (dout @ self.W2.T) * (1 - h ** 2)
        self.W2 -= lr * h.T @ dout
        self.b2 -= lr * dout.sum(axis=0)
        self.W1 -= lr * X.T @ dz
        self.b1 -= lr * dz.sum(axis=0)
        return float(np.mean(err ** 2))
