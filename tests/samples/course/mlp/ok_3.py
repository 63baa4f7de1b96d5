import numpy as np


def linear_backward(inputs, W, grad):
    return np.einsum("no,io->ni", grad, W), np.einsum("ni,no->io", inputs, grad), grad.sum(0)


class MLP:
    NAMES = ("W1", "b1", "W2", "b2")

    def __init__(self, W1, b1, W2, b2):
        for name, value in zip(self.NAMES, (W1, b1, W2, b2)):
            setattr(self, name, np.array(value))

    def predict(self, X):
        self.act = np.tanh(X.dot(self.W1) + self.b1)
        return self.act.dot(self.W2) + self.b2

    def step(self, X, Y, lr):
        residual = self.predict(X) - Y
        back, dW2, db2 = linear_backward(self.act, self.W2, residual * (2 / Y.size))
        back = back * (1 - self.act) * (1 + self.act)
        _, dW1, db1 = linear_backward(X, self.W1, back)
        for name, grad in zip(self.NAMES, (dW1, db1, dW2, db2)):
            setattr(self, name, getattr(self, name) - lr * grad)
        return np.square(residual).mean()
