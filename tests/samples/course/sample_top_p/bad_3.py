import numpy as np


def _softmax(z):
    e = np.exp(z - np.max(z))
    return e / e.sum()


def nucleus(logits, temperature, p):
    index = np.arange(logits.size)
    if temperature == 0:
        return (index == logits.argmax()).astype(float)
    scaled = (logits - logits.max()) / temperature
    ranking = np.lexsort((index, -logits))
    ranked = _softmax(scaled)[ranking]
    before = np.cumsum(ranked) - ranked
    if p < 1:
        scaled[before >= p] = -np.inf
    return _softmax(scaled)


def sample_top_p(logits, temperature, p, n, rng):
    counts = rng.multinomial(n, nucleus(logits, temperature, p))
    return rng.permutation(np.repeat(np.arange(logits.size), counts))
