import numpy as np


def clip_by_global_norm(grads, max_norm):
    norm = float(np.sqrt(sum(np.sum(g ** 2) for g in grads)))
    factor = max_norm / max(norm, max_norm)
    return [g * factor for g in grads], norm
