import numpy as np


def layer_norm(
    x: np.ndarray, gain: np.ndarray, bias: np.ndarray, eps: float
) -> tuple[np.ndarray, tuple]:
    """Normalize x over its last axis. Return the output, and a cache for the backward pass."""
    deviation = np.sqrt(x.var(axis=-1, keepdims=True) + eps)
    normed = (x - x.mean(axis=-1, keepdims=True)) / deviation
    return gain * normed + bias, (normed, deviation, gain)


def layer_norm_backward(
    dout: np.ndarray, cache: tuple
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dgain, dbias), given the gradient dout of layer_norm's output."""
    normed, deviation, gain = cache
    d_normed = dout * gain

    # An entry reaches the output directly, and through its row's mean and variance.
    through_mean = d_normed.mean(axis=-1, keepdims=True)
    through_variance = normed * (d_normed * normed).mean(axis=-1, keepdims=True)
    dx = (d_normed - through_mean - through_variance) / deviation

    leading = tuple(range(dout.ndim - 1))
    return dx, (dout * normed).sum(axis=leading), dout.sum(axis=leading)
