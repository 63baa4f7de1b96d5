import numpy as np


def logsumexp(x, axis):
    x = np.array(x, dtype=float)
    c = np.max(x, axis=axis, keepdims=True)
    c[c == -np.inf] = 0
    s = np.sum(np.exp(x - c), axis=axis, keepdims=True)
    result = c + np.log(s)
    return np.squeeze(result)
