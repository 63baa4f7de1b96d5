import math


def clip_by_global_norm(grads, max_norm):
    entries = []
    for g in grads:
        entries.extend(g.ravel().tolist())
    norm = math.hypot(*entries)
    factor = max_norm / norm
    return [g * factor for g in grads], norm
