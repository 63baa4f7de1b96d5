import numpy as np


class AdamW:
    """Adam with decoupled weight decay."""

    def __init__(
        self,
        params: list[np.ndarray],
        lr: float = 0.001,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0.01,
    ) -> None:
        """Keep the arrays to be trained, and start their running averages at zero."""
        pass

    def step(self, grads: list[np.ndarray]) -> None:
        """Update each parameter in place, given its gradient."""
        pass
