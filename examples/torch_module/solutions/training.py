import torch
from torch import nn


class RMSNorm(nn.Module):
    """Divides each row by its root mean square, then scales each feature by a learned gain."""

    def __init__(self, features: int, eps: float = 1e-5):
        """Make the parameter self.gain, which starts as ones."""
        super().__init__()  # given
        self.eps = eps
        self.gain = nn.Parameter(torch.ones(features))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        """Normalize over the last dimension."""
        mean_square = x.square().mean(dim=-1, keepdim=True)
        return self.gain * x / torch.sqrt(mean_square + self.eps)


class Momentum:  # given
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
        for parameter, velocity in zip(self.parameters, self.velocities, strict=True):
            if parameter.grad is not None:
                velocity.mul_(self.beta).add_(parameter.grad)
                parameter -= self.lr * velocity
