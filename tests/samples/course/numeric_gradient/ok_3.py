import numpy as np


def numeric_gradient(f, x, h=1e-5):
    values = [float(v) for v in x.flat]
    gradient = []
    for i in range(len(values)):
        plus = list(values)
        minus = list(values)
        plus[i] = plus[i] + h
        minus[i] = minus[i] - h
        f_plus = f(np.reshape(plus, x.shape))
        f_minus = f(np.reshape(minus, x.shape))
        gradient.append((f_plus - f_minus) / (2 * h))
    return np.reshape(gradient, x.shape)
