import numpy as np


def clip_by_global_norm(grads, max_norm):
    norms = [np.linalg.norm(g.ravel()) for g in grads]
    total = float(sum(norms))
    scale = max_norm / total if total > max_norm else 1.0
    return [scale * g for g in grads], total
