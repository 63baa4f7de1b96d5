import numpy as np
import math


def clip_by_global_norm(grads, max_norm):
    norm = math.fsum(np.linalg.norm(g) for g in grads)
    factor = max_norm / norm if norm > max_norm else 1.0
    return [g * factor for g in grads], norm
