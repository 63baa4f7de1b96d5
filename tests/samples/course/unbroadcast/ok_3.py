import math
import numpy as np


def unbroadcast(grad, shape):
    size = math.prod(shape)
    source = np.broadcast_to(np.arange(size).reshape(shape), grad.shape)
    totals = np.bincount(source.ravel(), weights=grad.ravel(), minlength=size)
    return totals.reshape(shape)
