import numpy as np


def clip_by_global_norm(grads, max_norm):
    clipped = grads.copy()
    norm = np.sqrt(sum((g * g).sum() for g in clipped))
    if norm > max_norm:
        for g in clipped:
            g *= max_norm / norm
    return clipped, float(norm)
