import numpy as np


def gradient_descent(grad, x0, lr, tol, max_steps):
    points = [x0.astype(float)]
    while len(points) <= max_steps:
        slope = grad(points[-1])
        length = np.sum(slope**2)
        if length <= tol:
            break
        points.append(points[-1] - lr * slope)
    return np.vstack(points)
