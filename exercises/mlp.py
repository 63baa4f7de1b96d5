import numpy as np


class MLP:
    """A tanh layer and a linear layer, trained by gradient descent on the mean squared error."""

    def __init__(self, W1: np.ndarray, b1: np.ndarray, W2: np.ndarray, b2: np.ndarray) -> None:
        """Keep the starting weights as self.W1, self.b1, self.W2 and self.b2."""
        pass

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return one row of outputs for each row of X."""
        pass

    def step(self, X: np.ndarray, Y: np.ndarray, lr: float) -> float:
        """Take one step of gradient descent, and return the loss from before it."""
        pass
