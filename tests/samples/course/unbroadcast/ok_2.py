import numpy as np


def unbroadcast(grad, shape):
    full = (1,) * (grad.ndim - len(shape)) + tuple(shape)
    axes = tuple(i for i in range(grad.ndim) if full[i] != grad.shape[i])
    return np.sum(grad, axis=axes).reshape(shape)
