import math


def clip_by_global_norm(grads, max_norm):
    entries = []
    for g in grads:
        entries.extend(g.ravel().tolist())
    norm = math.hypot(*entries)
    factor = max_norm / norm if norm > max_norm else 1.0
    return [g * factor for g in grads], norm
