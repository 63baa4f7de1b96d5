import numpy as np


def dropout(x, p, training, rng):
    rate = p if training else 0.0
    dropped = rng.choice([True, False], size=x.shape, p=[rate, 1 - rate])

    def layer(values):
        result = np.array(values, dtype=float)
        result[dropped] = 0.0
        if rate < 1:
            result /= 1 - rate
        return result

    return layer(x), layer


def dropout_backward(dout, cache):
    return cache(dout)
