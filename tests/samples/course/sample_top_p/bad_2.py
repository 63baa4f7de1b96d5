import math

import numpy as np


def nucleus(logits, temperature, p):
    values = [float(v) for v in logits]
    best = max(values)
    chances = [0.0] * len(values)
    if temperature == 0:
        chances[values.index(best)] = 1.0
        return np.array(chances)
    weights = [math.exp(v / temperature) for v in values]
    whole = sum(weights)
    total = 0.0
    for i in sorted(range(len(values)), key=lambda i: (-values[i], i)):
        chances[i] = weights[i] / whole
        total += chances[i]
        if p < 1 and total >= p:
            break
    return np.array([c / total for c in chances])


def sample_top_p(logits, temperature, p, n, rng):
    edges = np.cumsum(nucleus(logits, temperature, p))
    return np.searchsorted(edges / edges[-1], rng.random(n), side="right")
