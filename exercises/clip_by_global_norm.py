import numpy as np


def clip_by_global_norm(grads: list[np.ndarray], max_norm: float) -> tuple[list[np.ndarray], float]:
    """Return the gradients, scaled to a joint norm of at most max_norm, and their norm before."""
    pass
