import numpy as np


def logsumexp(x: np.ndarray, axis: int) -> np.ndarray:
    """Return log(sum(exp(x))) along axis, which is dropped from the shape, without overflow."""
    peak = x.max(axis=axis, keepdims=True)
    # Shifting a slice that is all -inf by its own maximum would give NaN.
    shift = np.where(np.isfinite(peak), peak, 0)
    total = np.exp(x - shift).sum(axis=axis)
    with np.errstate(divide="ignore"):
        return np.log(total) + shift.squeeze(axis)
