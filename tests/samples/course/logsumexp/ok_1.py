import numpy as np


def logsumexp(x, axis):
    x = np.asarray(x, dtype=float)
    c = x.max(axis=axis, keepdims=True)
    c = np.where(np.isfinite(c), c, 0.0)
    with np.errstate(divide="ignore"):
        out = c + np.log(np.exp(x - c).sum(axis=axis, keepdims=True))
    return np.squeeze(out, axis=axis)
