import numpy as np


def logsumexp(x, axis):
    values = np.array(x, dtype=np.float64)
    largest = np.max(values)
    empty = largest == -np.inf
    offset = np.where(empty, 0, largest)
    shifted = values - offset
    total = np.sum(np.exp(shifted), axis=axis)
    answer = offset + np.log(np.where(empty, 1, total))
    return np.where(empty, -np.inf, answer)
