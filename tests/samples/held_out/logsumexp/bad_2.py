import numpy as np


def logsumexp(x, axis):
    values = np.moveaxis(np.asarray(x, dtype=float), axis, 0)
    peak = values.max(axis=0)
    shift = peak
    with np.errstate(divide="ignore"):
        return shift + np.log(np.exp(values - shift).sum(axis=0))
