import numpy as np


def gradient_descent(grad, x0, lr, tol, max_steps):
    out = np.tile(x0, (max_steps + 1, 1))
    for k in range(max_steps):
        d = grad(out[k])
        if np.sum(d ** 2) ** 0.5 <= tol:
            return out[:k + 1]
        out[k + 1] = out[k] - lr * d
    return out
