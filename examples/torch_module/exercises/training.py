import torch
from torch import nn


class RMSNorm(nn.Module):
    """Divides each row by its root mean square, then scales each feature by a learned gain."""

    def __init__(self, features: int, eps: float = 1e-5):
        """Make the parameter self.gain, which starts as ones."""
        super().__init__()
        pass

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        """Normalize over the last dimension."""
        pass


class Momentum:
    """Gradient descent with momentum."""

    def __init__(self, parameters, lr: float, beta: float):
        self.parameters, self.lr, self.beta = list(parameters), lr, beta
        self.velocities = [torch.zeros_like(each) for each in self.parameters]

    def zero_grad(self) -> None:
        for parameter in self.parameters:
            parameter.grad = None

    @torch.no_grad()
    def step(self) -> None:
        """Update each parameter that has a gradient, in place."""
        pass
