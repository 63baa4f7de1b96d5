import numpy as np


class BatchNorm:
    """Batch normalization of the columns of an (n, num_features) array."""

    def __init__(self, num_features: int, momentum: float = 0.1, eps: float = 1e-5) -> None:
        """Set up gamma, beta, running_mean and running_var."""
        pass

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        """Return x normalized, scaled and shifted. In training, update the running estimates."""
        pass
