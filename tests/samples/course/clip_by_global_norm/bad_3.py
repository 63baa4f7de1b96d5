import numpy as np


def clip_by_global_norm(grads, max_norm):
    squares = 0.0
    for grad in grads:
        squares += np.sum(np.square(grad))
    norm = squares ** 0.5
    result = []
    for grad in grads:
        if squares > max_norm:
            result.append(grad * (max_norm / norm))
        else:
            result.append(grad.copy())
    return result, norm
