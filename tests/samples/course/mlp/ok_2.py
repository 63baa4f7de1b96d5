import numpy as np


class MLP:
    def __init__(self, W1, b1, W2, b2):
        self.W1 = W1.copy()
        self.b1 = b1.copy()
        self.W2 = W2.copy()
        self.b2 = b2.copy()

    def hidden(self, x):
        return np.tanh(np.dot(x, self.W1) + self.b1)

    def predict(self, X):
        return np.dot(self.hidden(X), self.W2) + self.b2

    def step(self, X, Y, lr):
        count = Y.shape[0] * Y.shape[1]
        gW1 = gb1 = gW2 = gb2 = loss = 0.0
        for x, y in zip(X, Y):
            a = self.hidden(x)
            diff = self.predict(x) - y
            loss += np.sum(diff * diff) / count
            delta2 = 2 * diff / count
            delta1 = np.dot(self.W2, delta2) * (1 - a * a)
            gW2 = gW2 + np.outer(a, delta2)
            gb2 = gb2 + delta2
            gW1 = gW1 + np.outer(x, delta1)
            gb1 = gb1 + delta1
        self.W1 = self.W1 - lr * gW1
        self.b1 = self.b1 - lr * gb1
        self.W2 = self.W2 - lr * gW2
        self.b2 = self.b2 - lr * gb2
        return loss
