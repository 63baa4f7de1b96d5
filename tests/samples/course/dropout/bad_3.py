import numpy as np


def dropout(x, p, training, rng):
    if not training:
        return x.copy(), None
    scale = 0.0 if p == 1 else 1 / (1 - p)
    out = np.where(rng.random(x.shape) < p, 0.0, x * scale)
    return out, {"kept": out != 0, "scale": scale}


def dropout_backward(dout, cache):
    if cache is None:
        return dout.copy()
    return np.where(cache["kept"], dout * cache["scale"], 0.0)
