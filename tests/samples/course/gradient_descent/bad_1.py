import math

import numpy as np


def gradient_descent(grad, x0, lr, tol, max_steps):
    points = [[float(value) for value in x0]]
    steps = 0
    while steps < max_steps:
        here = points[-1]
        slope = grad(np.array(here))
        length = math.hypot(*slope)
        if length < tol:
            break
        points.append([a - lr * b for a, b in zip(here, slope)])
        steps += 1
    return np.array(points)
