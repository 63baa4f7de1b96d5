import math


def clip_by_global_norm(grads, max_norm):
    entries = []
    for g in grads:
        for value in g.flat:
            entries.append(float(value))
    norm = math.hypot(*entries)
    clipped = []
    for g in grads:
        new = g.copy()
        if norm > max_norm:
            new *= max_norm / norm
        clipped.append(new)
    return clipped, norm
