import numpy as np


def clip_by_global_norm(grads, max_norm):
    total = 0.0
    for g in grads:
        total += np.sum(g ** 2)
    norm = float(np.sqrt(total))
    clipped = []
    for g in grads:
        if norm > max_norm:
            g *= max_norm / norm
        clipped.append(g)
    return clipped, norm
