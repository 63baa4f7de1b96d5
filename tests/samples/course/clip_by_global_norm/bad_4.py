import numpy as np


def global_norm(arrays):
    return float(np.sqrt(sum(np.linalg.norm(a, 2) ** 2 for a in arrays)))


def clip_by_global_norm(grads, max_norm):
    norm = global_norm(grads)
    if norm <= max_norm:
        return [g.copy() for g in grads], norm
    return [g * max_norm / norm for g in grads], norm
