import numpy as np


def clip_by_global_norm(grads, max_norm):
    norm = float(np.linalg.norm([np.linalg.norm(g.ravel()) for g in grads]))
    if norm <= max_norm:
        return list(map(np.copy, grads)), norm
    return [g / norm * max_norm for g in grads], norm
