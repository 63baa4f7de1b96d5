import numpy as np


class MLP:
    """A tanh layer and a linear layer, trained by gradient descent on the mean squared error."""

    def __init__(self, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> None:
        """Keep the starting weights as self.W1, self.b1, self.W2 and self.b2."""
        self.W1, self.b1, self.W2, self.b2 = W1, b1, W2, b2

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return one row of outputs for each row of X."""
        return np.tanh(X @ self.W1 + self.b1) @ self.W2 + self.b2

    def step(self, X: np.ndarray, Y: np.ndarray, lr: float) -> float:
        """Take one step of gradient descent, and return the loss from before it."""
        hidden = np.tanh(X @ self.W1 + self.b1)
        error = hidden @ self.W2 + self.b2 - Y

        # The gradient passes back through W2, so it must do so before W2 moves.
        d_output = 2 * error / error.size
        d_layer1 = (d_output @ self.W2.T) * (1 - hidden**2)

        self.W1 = self.W1 - lr * X.T @ d_layer1
        self.b1 = self.b1 - lr * d_layer1.sum(axis=0)
        self.W2 = self.W2 - lr * hidden.T @ d_output
        self.b2 = self.b2 - lr * d_output.sum(axis=0)
        return float(np.mean(error**2))
