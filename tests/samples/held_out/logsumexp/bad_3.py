import numpy as np


def logsumexp(x, axis):
    values = np.moveaxis(np.asarray(x, dtype=float), axis, 0)
    peak = values.max()
    shift = np.where(np.isneginf(peak), 0.0, peak)
    with np.errstate(divide="ignore"):
        return shift + np.log(np.exp(values - shift).sum(axis=0))
