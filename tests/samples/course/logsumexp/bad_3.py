import numpy as np


def logsumexp(x, axis):
    ordered = np.sort(np.swapaxes(x.astype(float), axis, 0), axis=0)
    top, rest = ordered[-1], ordered[:-1]
    shift = np.where(np.isneginf(top), 0.0, top)
    return top + np.log1p(np.exp(rest - shift).sum(axis=0))
