import numpy as np


def linear_backward(dout, x, W):
    # The bias is a weight on an input that is always 1.
    ones = np.ones(x.shape[:-1] + (1,))
    extended = np.concatenate([x, ones], axis=-1)
    extended = extended.reshape(-1, W.shape[0] + 1)
    both = np.einsum("bi,bo->io", extended, dout.reshape(-1, W.shape[1]))
    return np.inner(dout, W), both[:-1], both[-1]
