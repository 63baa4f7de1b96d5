import numpy as np


def unbroadcast(grad, shape):
    result = np.copy(grad)
    for _ in range(len(grad.shape) - len(shape)):
        result = np.sum(result, axis=0)
    return result
