import numpy as np


class BatchNorm:
    """Batch normalization of the columns of an (n, num_features) array."""

    def __init__(self, num_features: int, momentum: float = 0.1, eps: float = 1e-5) -> None:
        """Set up gamma, beta, running_mean and running_var."""
        self.momentum, self.eps = momentum, eps
        self.gamma, self.beta = np.ones(num_features), np.zeros(num_features)
        self.running_mean, self.running_var = np.zeros(num_features), np.ones(num_features)

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        """Return x normalized, scaled and shifted. In training, update the running estimates."""
        if training:
            if len(x) < 2:
                raise ValueError("training needs at least two rows to estimate a variance")
            mean, var = x.mean(axis=0), x.var(axis=0)
            self.running_mean += self.momentum * (mean - self.running_mean)
            self.running_var += self.momentum * (x.var(axis=0, ddof=1) - self.running_var)
        else:
            mean, var = self.running_mean, self.running_var
        return self.gamma * (x - mean) / np.sqrt(var + self.eps) + self.beta
