import numpy as np


def logsumexp(x, axis):
    values = np.array(x, dtype=np.float64)
    largest = np.max(values, axis=axis)
    empty = largest == -np.inf
    offset = np.where(empty, 0, largest)
    shifted = values - np.expand_dims(offset, axis)
    total = np.sum(np.exp(shifted), axis=axis)
    answer = offset + np.log(np.where(empty, 1, total))
    return np.where(empty, -np.inf, answer)
