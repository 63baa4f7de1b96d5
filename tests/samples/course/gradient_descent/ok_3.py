import numpy as np


def _walk(grad, position, lr, tol, budget):
    yield position.copy()
    for _ in range(budget):
        direction = np.asarray(grad(position), dtype=float)
        if np.sqrt(direction @ direction) <= tol:
            return
        position -= lr * direction
        yield position.copy()


def gradient_descent(grad, x0, lr, tol, max_steps):
    return np.vstack(list(_walk(grad, x0.astype(float), lr, tol, max_steps)))
