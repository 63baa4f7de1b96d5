import numpy as np


class MLP:
    def __init__(self, W1, b1, W2, b2):
        self.W1 = W1
        self.b1 = b1
        self.W2 = W2
        self.b2 = b2

    def predict(self, X):
        return np.tanh(X.dot(self.W1) + self.b1).dot(self.W2) + self.b2

    def step(self, X, Y, lr):
        a = np.tanh(X.dot(self.W1) + self.b1)
        pred = a.dot(self.W2) + self.b2
        loss = np.mean((pred - Y) ** 2)
        dpred = (pred - Y) / Y.size
        da = dpred.dot(self.W2.T)
        self.W2 = self.W2 - lr * a.T.dot(dpred)
        self.b2 = self.b2 - lr * np.sum(dpred, axis=0)
        dz = da * (1 - a * a)
        self.W1 = self.W1 - lr * X.T.dot(dz)
        self.b1 = self.b1 - lr * np.mean(dz, axis=0)
        return loss
