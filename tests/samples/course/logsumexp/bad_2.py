import numpy as np


def logsumexp(x, axis):
    m = np.amax(x, axis, keepdims=True)
    s = np.exp(x - m).sum(axis)
    return np.log(s) + m.squeeze(axis)
