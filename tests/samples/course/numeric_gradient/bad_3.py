import numpy as np


def numeric_gradient(f, x, h=1e-5):
    steps = (h * np.eye(x.size)).reshape((x.size,) + x.shape)
    ups = np.array([f(x + s) for s in steps])
    downs = np.array([f(x - s) for s in steps])
    slopes = (ups - downs) / 2 * h
    return slopes.reshape(x.shape)
