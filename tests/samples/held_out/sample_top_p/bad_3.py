import numpy as np


def nucleus(logits, temperature, p):
    size = len(logits)
    if temperature == 0:
        return (np.arange(size) == logits.argmax()).astype(float)
    z = logits / temperature
    e = np.exp(z)
    probs = e / np.sum(e)
    result = np.zeros(size)
    total = 0.0
    for rank, i in enumerate(sorted(range(size), key=lambda i: -probs[i])):
        result[i] = probs[i]
        total += probs[i]
        if p < 1 and total >= p:
            break
    return result / total


def sample_top_p(logits, temperature, p, n, rng):
    cdf = np.cumsum(nucleus(logits, temperature, p))
    return np.searchsorted(cdf / cdf[-1], rng.random(n), side="right")
